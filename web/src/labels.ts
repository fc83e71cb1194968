/** The labels of controls, by the engine's option or `option=value`, and its remedies in those terms. */

import type { Remedy } from "../generated/play";

const FIELDS = {
  age: "Readers’ age",
  avoid: "Words to avoid",
  column: "Column",
  dictionary: "Dictionary",
  difficulty: "Difficulty",
  encoding: "Encoding",
  length: "Letters",
  letters: "Letters taught",
  listFormat: "Layout",
  number: "Puzzles",
  pattern: "Word shapes",
  seed: "Seed",
  steps: "Steps",
  theme: "Theme",
};
const BOXES = {
  clues: "A clue for each word",
  common: "Par over common words",
  "commonWords=builtin": "Prefer everyday English",
  ignoreAccents: "Ignore accents",
  linked: "Words that belong together",
  "moves=change,resize": "Add or drop a letter",
  unique: "One answer only",
};
/** The values that a field offers under another name. */
const VALUES = {
  "listFormat=lines": "A word a line",
  "listFormat=words": "Many words to a line",
  "listFormat=table": "A table",
};

export const LABELS = { ...FIELDS, ...BOXES, ...VALUES };

export const DIFFICULTIES: [string, string][] = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];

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
