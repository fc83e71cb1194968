import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { goTo } from "../address";
import { LABELS } from "../labels";
import { Select, WordBox } from "../ui/controls";
import { Checkbox, Choice, Form, TextField, type Values } from "../ui/fields";
import { isEnglish, SourceChoice } from "../words/source";
import { entriesOf, fieldsOf, hasAccents, NO_MOVES, USUAL_MOVES, type Asked } from "./question";
import { RungGrid } from "./RungGrid";

const MOVES: [string, string][] = [
  ["change", "Change a letter"],
  ["resize", "Add or drop a letter"],
  ["anagram", "Rearrange the letters"],
  ["chunk", "Change a chunk, as cat to flat"],
  ["sound", "Change a sound, as ship to sheep"],
];
const KINDS: [string, string][] = [
  ["ends", "The ends"],
  ["grid", "Some letters"],
  ["unordered", "The words"],
];

function kindOf({ from, to, rungs, isUnordered }: Asked): string {
  if (isUnordered) return "unordered";
  return rungs.length > 0 || /[._?]/.test(from + to) ? "grid" : "ends";
}
const DICTIONARIES: [string, string][] = [
  ["small", "Small"],
  ["medium", "Medium"],
  ["large", "Large"],
  ["huge", "Huge"],
];

export function SolveForm({ asked }: { asked: Asked }): JSX.Element {
  const [source, setSource] = useState(asked.source);
  const [kind, setKind] = useState(kindOf(asked));
  const given = [asked.from, ...asked.rungs, asked.to].filter(Boolean);
  const send = (values: Values): void => {
    const row = kind === "ends" ? [values("from"), values("to")] : entriesOf(values("row"));
    const fields = fieldsOf({
      from: row[0] ?? "",
      rungs: row.slice(1, -1),
      to: row.slice(1).at(-1) ?? "_",
      isUnordered: kind === "unordered",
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
      <Choice name="kind" label="What you know" options={KINDS} value={kind} onChange={setKind} />
      {kind === "ends" && (
        <div class="row">
          <TextField name="from" label="From" value={asked.from} placeholder="cold" required />
          <TextField name="to" label="To" value={asked.to} placeholder="warm" required />
        </div>
      )}
      {kind === "grid" && <RungGrid name="row" rungs={given} />}
      {kind === "unordered" && (
        <WordBox
          name="row"
          label="Words in any order, with _ for one that is missing"
          value={given.join(" ")}
          placeholder="fiat flow flat fist flaw"
          required
        />
      )}
      <div class="row">
        <SourceChoice value={source} onChange={setSource} />
        {isEnglish(source) && (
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
            {MOVES.filter(([move]) => move !== "sound" || isEnglish(source)).map(
              ([move, label]) => (
                <Checkbox
                  key={move}
                  name="moves"
                  value={move}
                  label={label}
                  checked={asked.moves.split(",").includes(move)}
                />
              ),
            )}
          </fieldset>
        </div>
      </details>
      <button class="button primary">Solve</button>
    </Form>
  );
}
