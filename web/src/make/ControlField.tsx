import type { JSX } from "preact";
import { Box, Select, TextLine, WordBox } from "../ui/controls";
import type { Control, Options } from "./controls";

interface Props {
  name: string;
  control: Control;
  options?: Options;
  value: string;
  onChange: (value: string) => void;
  /** Whether a text is heard once typing pauses, and not at each letter. */
  isPatient?: boolean;
}

/** A control whose choices the engine has no part in. */
export function ControlField({ control, options, ...field }: Props): JSX.Element {
  const { kind, label, placeholder } = control;
  switch (kind) {
    case "box":
      return <Box {...field} label={label} />;
    case "select":
      return <Select {...field} label={label} options={options ?? control.options ?? []} />;
    case "words":
      return <WordBox {...field} label={label} placeholder={placeholder} required />;
    default:
      return <TextLine {...field} label={label} placeholder={placeholder} kind={kind} />;
  }
}
