import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { SheetRequest } from "../../generated/full";
import { goTo, linkTo, listOf } from "../address";
import { DIFFICULTIES, LABELS } from "../labels";
import { randomSeed } from "../seed";
import { Checkbox, Choice, Form, TextField, valuesOf, type Values } from "../ui/fields";
import { chosenList, ListChoice, preferredList } from "../words/ListChoice";
import { PuzzleSheet } from "./PuzzleSheet";

const USUAL_NUMBER = "6";

function requestOf(query: URLSearchParams): Required<SheetRequest> {
  const text = (name: string): string => query.get(name) ?? "";
  return {
    length: text("length"),
    steps: text("steps"),
    number: text("number") || USUAL_NUMBER,
    difficulty: text("difficulty"),
    unique: text("unique") === "1",
    common: text("common") === "1",
    seed: text("seed"),
    swaps: text("swaps"),
  };
}

function send(values: Values, seed: string): void {
  const names = ["length", "steps", "number", "difficulty", "unique", "common"];
  const conditions = Object.fromEntries(names.map((name) => [name, values(name)]));
  goTo("make", { ...conditions, seed: seed || randomSeed(), list: chosenList(values) });
}

export function MakeView({ query }: { query: URLSearchParams }): JSX.Element | null {
  const request = useMemo(() => requestOf(query), [query]);
  const list = query.size > 0 ? listOf(query) : preferredList();
  const form = useRef<HTMLFormElement>(null);

  // The address always holds the seed, so that a reload or a link gives the same sheet.
  useLayoutEffect(() => {
    if (!request.seed) location.replace(linkTo("make", { ...request, seed: randomSeed(), list }));
  }, [request, list]);
  if (!request.seed) return null;

  const unswapped = linkTo("make", { ...request, swaps: "", list });
  return (
    <div class="columns form-first">
      <section class="panel">
        <h1>Make a worksheet</h1>
        <p class="lead">Puzzles with a true par, and answers in everyday words.</p>
        <Form key={unswapped} formRef={form} onSend={(values) => send(values, values("seed"))}>
          <ListChoice value={list} />
          <div class="row">
            <TextField name="length" label={LABELS.length} value={request.length} placeholder="4" />
            <TextField name="steps" label={LABELS.steps} value={request.steps} placeholder="4-6" />
            <TextField name="number" label={LABELS.number} value={request.number} numeric />
          </div>
          <Choice
            name="difficulty"
            label={LABELS.difficulty}
            options={[["", "Any"], ...DIFFICULTIES]}
            value={request.difficulty}
          />
          <div class="row">
            <TextField
              name="seed"
              label={LABELS.seed}
              value={request.seed}
              placeholder="any"
              numeric
            />
            <button
              type="button"
              class="button"
              onClick={() => form.current && send(valuesOf(form.current), "")}
            >
              New seed
            </button>
          </div>
          <div>
            <Checkbox name="unique" label={LABELS.unique} checked={request.unique} />
            <Checkbox name="common" label={LABELS.common} checked={request.common} />
          </div>
          <button class="button primary">Make puzzles</button>
        </Form>
      </section>
      <section class="card">
        <PuzzleSheet list={list} request={request} />
      </section>
    </div>
  );
}
