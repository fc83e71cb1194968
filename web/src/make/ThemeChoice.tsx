import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { Asking } from "../engine/EngineThread";
import { useAnswer } from "../engine/useAnswer";
import { LABELS } from "../labels";
import { Select } from "../ui/controls";
import { capitalized } from "../wording";
import type { Source } from "../words/source";
import type { Options } from "./controls";
import { isOffered, type Conditions } from "./order";

const LINKED = "linked";

interface Props {
  source: Source;
  conditions: Conditions;
  onChange: (changes: Partial<Conditions>) => void;
}

/** A topic, or ends that belong together. */
export function ThemeChoice({ source, conditions, onChange }: Props): JSX.Element {
  const ask = useCallback<Asking<string[]>>((api) => api.themes(source), [source]);
  // Where the themes cannot be fetched, the puzzles beside the form say why.
  const [themes = []] = useAnswer("english", ask);
  const options: Options = [
    ["", "None"],
    ...(isOffered("linked", source) ? [[LINKED, LABELS.linked] as Options[0]] : []),
    ...themes.map((theme): Options[0] => [theme, capitalized(theme)]),
  ];
  return (
    <Select
      label={LABELS.theme}
      value={conditions.theme || (conditions.linked && LINKED)}
      options={options}
      onChange={(theme) =>
        onChange(theme === LINKED ? { theme: "", linked: "1" } : { theme, linked: "" })
      }
    />
  );
}
