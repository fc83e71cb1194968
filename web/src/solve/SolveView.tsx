import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Question } from "../../generated/full";
import { goTo, linkTo, listOf } from "../address";
import { Checkbox, Form, TextField, type Values } from "../ui/fields";
import { chosenList, ListChoice, preferredList } from "../words/ListChoice";
import { Solution } from "./Solution";

const USUAL_MOVES = "change";
const MOVES: [string, string][] = [
  ["change", "Change a letter"],
  ["resize", "Add or drop a letter"],
  ["anagram", "Rearrange the letters"],
];
const EXAMPLES: [string, string][] = [
  ["cold", "warm"],
  ["love", "hate"],
  ["ape", "man"],
  ["flour", "bread"],
];

function questionOf(query: URLSearchParams): Question {
  const text = (name: string): string => query.get(name) ?? "";
  return {
    from: text("from"),
    to: text("to"),
    common: text("common") === "1",
    avoid: text("avoid"),
    moves: text("moves") || USUAL_MOVES,
  };
}

function send(values: Values): void {
  const moves = values("moves");
  goTo("solve", {
    from: values("from"),
    to: values("to"),
    common: values("common"),
    avoid: values("avoid"),
    moves: moves !== USUAL_MOVES && moves,
    list: chosenList(values),
  });
}

export function SolveView({ query }: { query: URLSearchParams }): JSX.Element {
  const question = useMemo(() => questionOf(query), [query]);
  const isAsked = question.from !== "" && question.to !== "";
  const list = isAsked ? listOf(query) : preferredList();

  return (
    <div class="columns form-first">
      <section class="panel">
        <h1>Solve a ladder</h1>
        <p class="lead">The shortest way from one word to another.</p>
        <Form key={query.toString()} onSend={send}>
          <div class="row">
            <TextField name="from" label="From" value={question.from} placeholder="cold" required />
            <TextField name="to" label="To" value={question.to} placeholder="warm" required />
          </div>
          <ListChoice value={list} />
          <details
            open={question.common || question.avoid !== "" || question.moves !== USUAL_MOVES}
          >
            <summary>Rules</summary>
            <div class="form">
              <Checkbox name="common" label="Common words only" checked={question.common} />
              <TextField
                name="avoid"
                label="Words to avoid"
                value={question.avoid}
                placeholder="cord, ward"
              />
              <fieldset class="field">
                <legend>A step may</legend>
                {MOVES.map(([move, label]) => (
                  <Checkbox
                    key={move}
                    name="moves"
                    value={move}
                    label={label}
                    checked={question.moves.split(",").includes(move)}
                  />
                ))}
              </fieldset>
            </div>
          </details>
          <button class="button primary">Solve</button>
        </Form>
      </section>
      <section class="card solution">
        {isAsked ? <Solution list={list} question={question} /> : <Examples />}
      </section>
    </div>
  );
}

function Examples(): JSX.Element {
  return (
    <div class="blank">
      <h2>Give it two words</h2>
      <p class="lead">
        You get the best ladder, and a picture of all that are as short. Or try one of these:
      </p>
      <div class="actions centred">
        {EXAMPLES.map(([from, to]) => (
          <a key={from} class="button" href={linkTo("solve", { from, to })}>
            {from} to {to}
          </a>
        ))}
      </div>
    </div>
  );
}
