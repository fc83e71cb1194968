import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { goTo } from "../address";
import { LABELS } from "../labels";
import { Select } from "../ui/controls";
import { Checkbox, Form, TextField, type Values } from "../ui/fields";
import { ENGLISH, SourceChoice } from "../words/source";
import { fieldsOf, hasAccents, NO_MOVES, USUAL_MOVES, type Asked } from "./question";

const MOVES: [string, string][] = [
  ["change", "Change a letter"],
  ["resize", LABELS["moves=change,resize"]],
  ["anagram", "Rearrange the letters"],
];
const DICTIONARIES: [string, string][] = [
  ["small", "Small"],
  ["medium", "Medium"],
  ["large", "Large"],
  ["huge", "Huge"],
];

export function SolveForm({ asked }: { asked: Asked }): JSX.Element {
  const [source, setSource] = useState(asked.source);
  const send = (values: Values): void => {
    const fields = fieldsOf({
      from: values("from"),
      to: values("to"),
      source,
      dictionary: values("dictionary"),
      ignoresAccents: values("accents") !== "",
      common: values("common") !== "",
      avoid: values("avoid"),
      moves: values("moves") || NO_MOVES,
      unstruck: false,
    });
    goTo("solve", fields);
  };

  return (
    <Form onSend={send}>
      <div class="row">
        <TextField name="from" label="From" value={asked.from} placeholder="cold" required />
        <TextField name="to" label="To" value={asked.to} placeholder="warm" required />
      </div>
      <div class="row">
        <SourceChoice value={source} onChange={setSource} />
        {source === ENGLISH && (
          <Select
            name="dictionary"
            label={LABELS.dictionary}
            value={asked.dictionary}
            options={DICTIONARIES}
          />
        )}
      </div>
      {hasAccents(source) && (
        <Checkbox name="accents" label="Ignore accents" checked={asked.ignoresAccents} />
      )}
      <details open={asked.common || asked.avoid !== "" || asked.moves !== USUAL_MOVES}>
        <summary>Rules</summary>
        <div class="form">
          <Checkbox name="common" label="Common words only" checked={asked.common} />
          <TextField
            name="avoid"
            label={LABELS.avoid}
            value={asked.avoid}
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
                checked={asked.moves.split(",").includes(move)}
              />
            ))}
          </fieldset>
        </div>
      </details>
      <button class="button primary">Solve</button>
    </Form>
  );
}
