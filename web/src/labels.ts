/** The labels of controls, by the engine's option or `option=value`, and its remedies in those terms. */

import type { Remedy } from "../package/types";

const FIELDS = {
  age: "Readers’ age",
  avoid: "Words to avoid",
  column: "Column",
  dictionary: "Dictionary",
  difficulty: "Difficulty",
  clueStyle: "Style of clues",
  encoding: "Encoding",
  focus: "Focus",
  from: "First word",
  layout: "Print",
  length: "Letters",
  lesson: "Lesson",
  letters: "Only these letters",
  listFormat: "Layout",
  moves: "A step may",
  number: "Puzzles",
  pattern: "Word shapes",
  paper: "Paper",
  perPage: "Puzzles on a page",
  seed: "Seed",
  startDate: "First day",
  steps: "Steps",
  taught: "Spellings taught",
  theme: "Theme",
  to: "Last word",
};
const BOXES = {
  bothEnds: "Both ends are spelling words",
  clues: "A clue for each word",
  common: "Par over common words",
  "commonWords=builtin": "Prefer everyday English",
  ignoreAccents: "Ignore accents",
  largePrint: "Large print",
  linked: "Words that belong together",
  mixedClues: "Mix up the clues",
  plainEnds: "No plurals or verb forms as ends",
  unique: "One answer only",
};
/** The values that a field offers under another name. */
const VALUES = {
  "listFormat=lines": "A word a line",
  "listFormat=words": "Many words to a line",
  "listFormat=table": "A table",
  "moves=change,resize": "Change, add or drop a letter",
  "moves=chunk": "Change a chunk",
  "moves=sound": "Change a sound",
};

export const LABELS = { ...FIELDS, ...BOXES, ...VALUES };

export const DIFFICULTIES: [string, string][] = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];

/** What a message calls the control of an option. */
export function labelOf(option: string): string {
  return `“${(LABELS as Record<string, string>)[option] ?? option}”`;
}

/** Such as: set “Encoding” to latin1. There is none where the page has no control for it. */
export function remedyText({ action, option, value, detail }: Remedy): string | undefined {
  const among = (labels: Record<string, string>, key: string): string | undefined =>
    labels[key] && `“${labels[key]}”`;
  const key = value ? `${option}=${value}` : option;
  const [box, field] = [among(BOXES, key), among(FIELDS, option)];
  if (box) return `${action === "drop" ? "untick" : "tick"} ${box} ${detail}`.trim();
  if (!field) return undefined;
  if (value) return `set ${field} to ${among(VALUES, key) ?? value} ${detail}`.trim();
  return `${action === "drop" ? "clear" : action} ${field} ${detail}`.trim();
}
