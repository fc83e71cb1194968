import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../ui/fields";
import { OWN, SourceChoice, sourceName, type Source } from "../words/source";
import { ControlField } from "./ControlField";
import { CONDITIONS, type Condition } from "./controls";
import { JOBS } from "./jobs";
import { OpenPuzzles } from "./OpenPuzzles";
import { applies, conditionsOf, isOffered, lacking, type Conditions, type Order } from "./order";
import { FocusChoice, LessonChoice, Spellings } from "./Phonics";
import { ThemeChoice } from "./ThemeChoice";

export type Choices = Pick<Order, "source" | "conditions">;

const FROM_THE_ENGINE = {
  theme: ThemeChoice,
  lesson: LessonChoice,
  spellings: Spellings,
  focus: FocusChoice,
};

interface Props {
  order: Order;
  /** An empty seed asks for a new one. */
  onSend: (choices: Choices) => void;
}

export function MakeForm({ order, onSend }: Props): JSX.Element {
  const { job } = order;
  const { main, more, options, offersOwnList, start } = JOBS[job];
  const [source, setSource] = useState(order.source);
  const [conditions, setConditions] = useState({
    ...order.conditions,
    clues: order.isUnclued ? "" : order.conditions.clues,
  });
  const [lostTheme, setLostTheme] = useState("");
  const change = (changes: Partial<Conditions>): void =>
    setConditions((before) => ({ ...before, ...changes }));
  const send = (changes: Partial<Conditions> = {}): void => {
    const latest = { ...conditions, ...changes };
    onSend({ source, conditions: conditionsOf(job, (name) => latest[name].trim()) });
  };
  const changeSource = (next: Source): void => {
    // A theme goes by its name, and each language has its own.
    const keepsThemes = next === OWN || next.slice(0, 2) === source.slice(0, 2);
    if (conditions.theme && !keepsThemes) {
      setLostTheme(conditions.theme);
      change({ theme: "" });
    }
    setSource(next);
  };

  const draft = { job, source, conditions };
  const control = (name: Condition): JSX.Element | false => {
    if (!isOffered(name, source) || !applies(name, draft)) return false;
    const { kind } = CONDITIONS[name];
    if (kind === "theme" || kind === "lesson" || kind === "spellings" || kind === "focus") {
      const Choice = FROM_THE_ENGINE[kind];
      return <Choice key={name} source={source} conditions={conditions} onChange={change} />;
    }
    return (
      <ControlField
        key={name}
        name={name}
        control={CONDITIONS[name]}
        options={options?.[name]}
        value={conditions[name]}
        onChange={(value) => change({ [name]: value })}
      />
    );
  };
  const isChanged = (name: Condition): boolean => {
    const usual = start[name] === true ? "1" : start[name];
    return name !== "seed" && order.conditions[name] !== "" && order.conditions[name] !== usual;
  };
  const missing = lacking(draft);

  return (
    <Form onSend={() => send()}>
      <div class="conditions">
        <SourceChoice
          value={source}
          offersOwn={offersOwnList}
          needs={job === "phonics" ? "sounds" : undefined}
          onChange={changeSource}
        />
        {missing.length > 0 && (
          <p class="note" role="status">
            {sourceName(source)} has no{" "}
            {new Intl.ListFormat("en-GB", { type: "disjunction" }).format(missing)}, so the puzzles
            go without.
          </p>
        )}
        {lostTheme && !conditions.theme && (
          <p class="note" role="status">
            Each language has its own themes, so “{lostTheme}” is cleared.
          </p>
        )}
        {main.map(control)}
      </div>
      {more.length > 0 && (
        <details open={more.some(isChanged)}>
          <summary>More</summary>
          <div class="conditions">{more.map(control)}</div>
        </details>
      )}
      <div class="actions even">
        <button class="button primary">{job === "own" ? "Lay them out" : "Make puzzles"}</button>
        {job !== "own" && (
          <button
            type="button"
            class="button"
            onClick={(event) => event.currentTarget.form?.reportValidity() && send({ seed: "" })}
          >
            Shuffle
          </button>
        )}
      </div>
      {job === "own" && <OpenPuzzles onText={(text) => send({ text, moves: "" })} />}
    </Form>
  );
}
