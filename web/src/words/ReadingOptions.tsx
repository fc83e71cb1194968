import type { JSX } from "preact";
import type { ReadOptions } from "../../generated/full";
import { LABELS } from "../labels";
import { Select } from "../ui/controls";
import { Checkbox, Form, TextField, type Values } from "../ui/fields";
import { readOwnList } from "./ownList";

const LAYOUTS: [string, string][] = [
  ["", "Tell from the file"],
  ["lines", LABELS["listFormat=lines"]],
  ["words", LABELS["listFormat=words"]],
  ["table", LABELS["listFormat=table"]],
];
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

function optionsOf(values: Values): ReadOptions {
  return {
    encoding: values("encoding"),
    format: values("format"),
    column: values("column"),
    skipCapitalized: values("skipCapitalized") !== "",
    englishCommon: values("englishCommon") !== "",
  };
}

/** The options that one file was read with. */
export function ReadingOptions(props: { file: File; options: ReadOptions }): JSX.Element {
  const { file, options } = props;
  return (
    <Form onSend={(values) => readOwnList(file, optionsOf(values))}>
      <Select name="format" label={LABELS.listFormat} value={options.format} options={LAYOUTS} />
      <div class="row">
        <TextField
          name="encoding"
          label={LABELS.encoding}
          value={options.encoding}
          placeholder="utf-8"
          suggestions={ENCODINGS}
        />
        <TextField
          name="column"
          label={LABELS.column}
          value={options.column}
          placeholder="name or number"
        />
      </div>
      <div>
        <Checkbox
          name="skipCapitalized"
          label="Skip names, such as Paris"
          checked={options.skipCapitalized}
        />
        <Checkbox
          name="englishCommon"
          label={LABELS["commonWords=builtin"]}
          checked={options.englishCommon}
        />
      </div>
      <button class="button">Read it again</button>
    </Form>
  );
}
