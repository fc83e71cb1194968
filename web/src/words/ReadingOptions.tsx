import type { JSX } from "preact";
import type { ReadOptions } from "../../generated/full";
import { LABELS } from "../labels";
import { Checkbox, TextField, type Values } from "../ui/fields";

const LIST_FORMATS = ["lines", "words", "table"] as const;
const ENCODINGS = [
  "utf-8",
  "latin1",
  "windows-1250",
  "windows-1251",
  "iso-8859-2",
  "koi8-r",
  "shift_jis",
  "utf-16le",
];

export function readOptionsOf(values: Values): ReadOptions {
  return {
    encoding: values("encoding"),
    format: values("format"),
    column: values("column"),
    skipCapitalized: values("skipCapitalized") !== "",
    englishCommon: values("englishCommon") !== "",
  };
}

export function ReadingOptions({ initial }: { initial?: ReadOptions }): JSX.Element {
  return (
    <>
      <div class="field">
        <label>
          <span>{LABELS["list-format"]}</span>
          <select name="format" defaultValue={initial?.format ?? ""}>
            <option value="">Tell from the file</option>
            {LIST_FORMATS.map((value) => (
              <option key={value} value={value}>
                {LABELS[`list-format=${value}`]}
              </option>
            ))}
          </select>
        </label>
      </div>
      <div class="row">
        <TextField
          name="encoding"
          label={LABELS.encoding}
          value={initial?.encoding}
          placeholder="utf-8"
          suggestions={ENCODINGS}
        />
        <TextField
          name="column"
          label={LABELS.column}
          value={initial?.column}
          placeholder="name or number"
        />
      </div>
      <div>
        <Checkbox
          name="skipCapitalized"
          label="Skip names, such as Paris"
          checked={initial?.skipCapitalized}
        />
        <Checkbox
          name="englishCommon"
          label={LABELS["common-words=builtin"]}
          checked={initial?.englishCommon}
        />
      </div>
    </>
  );
}
