/** What has been taught: a lesson of the built-in order, or spellings that are tapped. */

import type { JSX } from "preact";
import type { Syllabus } from "../../generated/full";
import type { Asking } from "../engine/EngineThread";
import { useAnswer } from "../engine/useAnswer";
import { LABELS } from "../labels";
import { Select } from "../ui/controls";
import { LESSONS, type Options } from "./controls";
import type { Conditions } from "./order";

interface Props {
  conditions: Conditions;
  onChange: (changes: Partial<Conditions>) => void;
}

const SYLLABUS: Asking<Syllabus> = (api) => api.lessons(LESSONS);
/** A lesson may also add a shape of word, such as `ccvc`. */
const SHAPE = /^(?=.*c)(?=.*v)[cv]+$/;

const listOf = (text: string): string[] => text.split(/[\s,()]+/).filter(Boolean);

function useLessons(): { name: string; spellings: string[] }[] {
  // Where they cannot be fetched, the chains beside the form say why.
  const [syllabus = []] = useAnswer("english", SYLLABUS);
  return syllabus.map(([name, adds]) => ({
    name,
    spellings: listOf(adds).filter((added) => !SHAPE.test(added)),
  }));
}

export function LessonChoice({ conditions, onChange }: Props): JSX.Element {
  const lessons = useLessons();
  const [first = "", last = first] = conditions.lesson.split("-");
  const options = lessons.map(({ name }, at): Options[0] => [String(at + 1), `${at + 1}. ${name}`]);
  const choose = (lesson: string): void => {
    // One who leaves the order starts from what it had taught.
    const taught = lessons.slice(0, Number(last)).flatMap(({ spellings }) => spellings);
    onChange({ lesson, taught: lesson ? "" : taught.join(","), focus: "", letters: "" });
  };
  return (
    <>
      <Select
        label={LABELS.lesson}
        value={first}
        options={[["", "I will tap the spellings"], ...options]}
        onChange={choose}
      />
      {first && (
        <Select
          label="On to lesson"
          value={last}
          options={[[first, "This one only"], ...options.slice(Number(first))]}
          onChange={(end) => onChange({ lesson: end === first ? first : `${first}-${end}` })}
        />
      )}
    </>
  );
}

export function Spellings({ conditions, onChange }: Props): JSX.Element {
  const taught = listOf(conditions.taught);
  const usual = useLessons().flatMap(({ spellings }) => spellings);
  const toggle = (spelling: string): void => {
    const others = taught.filter((other) => other !== spelling);
    const isDropped = others.length < taught.length;
    onChange({
      taught: (isDropped ? others : [...others, spelling]).join(","),
      focus: conditions.focus === spelling ? "" : conditions.focus,
    });
  };
  return (
    <fieldset class="field">
      <legend>{LABELS.taught}</legend>
      <div class="spellings" translate={false}>
        {[...new Set([...usual, ...taught])].map((spelling) => {
          const [letters, example] = spelling.split("=");
          return (
            <button
              key={spelling}
              type="button"
              class="chip"
              aria-pressed={taught.includes(spelling)}
              onClick={() => toggle(spelling)}
            >
              {letters}
              {example && <small> ({example})</small>}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}

export function FocusChoice({ conditions, onChange }: Props): JSX.Element {
  const options = listOf(conditions.taught).map((it): Options[0] => [
    it,
    it.replace("=", " as in "),
  ]);
  return (
    <Select
      label={LABELS.focus}
      value={conditions.focus}
      options={[["", "None"], ...options]}
      onChange={(focus) => onChange({ focus })}
    />
  );
}
