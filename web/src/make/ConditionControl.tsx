import type { JSX } from "preact";
import type { Asking } from "../engine/EngineThread";
import { useAnswer } from "../engine/useAnswer";
import { DIFFICULTIES, LABELS } from "../labels";
import { Select, WordBox } from "../ui/controls";
import { Checkbox, Choice, TextField } from "../ui/fields";
import { capitalized } from "../wording";
import type { Condition } from "./jobs";
import { AGES, type Order } from "./order";

/** The value of the theme's control that asks for linked ends. */
export const LINKED = "linked";

type Options = [string, string][];

const PATTERNS: Options = [
  ["cvc", "CVC, as in cat"],
  ["ccvc", "CCVC, as in frog"],
  ["cvcc", "CVCC, as in hand"],
  ["ccvc,cvcc", "CCVC and CVCC"],
  ["", "Any"],
];
const AGE_OPTIONS: Options = [["", "Any"], ...AGES.map((age): Options[0] => [age, age])];
const GRADES: Options = [["", "Any"], ...DIFFICULTIES];
const BOOK_GRADES: Options = [["rising", "Easy to hard"], ...GRADES];
const PLACES: Options = [
  ["", "On the rungs"],
  ["ends", "At the ends"],
];

interface Props {
  name: Condition;
  order: Order;
  isChain: boolean;
  onAs: (value: string) => void;
}

export function ConditionControl({ name, order, isChain, onAs }: Props): JSX.Element | null {
  const value = order.conditions[name];
  const field = { name, value };
  switch (name) {
    case "words":
      return <WordBox {...field} label="Spelling words" placeholder="rain, sail, wait" required />;
    case "as":
      return <Choice {...field} label="Put them" options={PLACES} onChange={onAs} />;
    case "pattern":
      return <Select {...field} label={LABELS.pattern} options={PATTERNS} />;
    case "letters":
      return <TextField {...field} label={LABELS.letters} placeholder="all, or s a t p i n" />;
    case "theme":
      return <ThemeChoice value={value || (order.conditions.linked && LINKED)} />;
    case "linked":
      return null;
    case "age":
      return <Select {...field} label={LABELS.age} options={AGE_OPTIONS} />;
    case "number":
      return <TextField {...field} label={LABELS.number} placeholder="enough" numeric />;
    case "length":
      return <TextField {...field} label={LABELS.length} placeholder="such as 4-5" />;
    case "steps":
      return (
        <TextField {...field} label={LABELS.steps} placeholder={isChain ? "9" : "such as 4-6"} />
      );
    case "difficulty": {
      const grades = order.job === "book" ? BOOK_GRADES : GRADES;
      return <Select {...field} label={LABELS.difficulty} options={grades} />;
    }
    case "moves": {
      const label = LABELS["moves=change,resize"];
      return (
        <Checkbox name={name} value={value || "change,resize"} label={label} checked={!!value} />
      );
    }
    default:
      return <Checkbox name={name} label={LABELS[name]} checked={value === "1"} />;
  }
}

const THEMES: Asking<string[]> = (api) => api.themes();

function ThemeChoice({ value }: { value: string }): JSX.Element {
  // Where the themes cannot be fetched, the puzzles beside the form say why.
  const [themes = []] = useAnswer("english", THEMES);
  const options: Options = [
    ["", "None"],
    [LINKED, LABELS.linked],
    ...themes.map((theme): Options[0] => [theme, capitalized(theme)]),
  ];
  return <Select name="theme" label={LABELS.theme} value={value} options={options} />;
}
