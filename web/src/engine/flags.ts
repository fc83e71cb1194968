/** The engine's messages name command-line flags. This is where those become the page's controls. */

import { sentence } from "../wording";

/** The label of each flag's control. */
export const LABELS = {
  length: "Letters",
  steps: "Steps",
  number: "Puzzles",
  seed: "Seed",
  difficulty: "Difficulty",
  unique: "One answer only",
  common: "Par over common words",
  encoding: "Encoding",
  column: "Column",
  "list-format": "Layout",
  "common-words": "Prefer everyday English",
} as const;

export const LIST_FORMATS = {
  lines: "A word a line",
  words: "Many words to a line",
  table: "A table",
} as const;

export const DIFFICULTIES: [string, string][] = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];

/** Phrases that need more than a label in place of the flag. */
const PHRASES: [RegExp, string][] = [
  [/add --common-words builtin.*/g, "for an English list, tick --common-words under Words"],
  [/(?:add|as in) --encoding ([\w-]+)/g, "for example by setting --encoding to $1"],
  [/--list-format words/g, `--list-format set to “${LIST_FORMATS.words}”`],
  [/--list-format table/g, `--list-format set to “${LIST_FORMATS.table}”`],
  [/drop --unique/g, "untick --unique"],
  [/drop --difficulty/g, "allow any --difficulty"],
  [/count par over common words only, with --common/g, "tick --common"],
  [/--column (?=“)/g, "the column "],
];

export function inPageTerms(message: string): string {
  const labels: Partial<Record<string, string>> = LABELS;
  const label = (flag: string, name: string): string => (labels[name] ? `“${labels[name]}”` : flag);
  const reworded = PHRASES.reduce((text, [phrase, ours]) => text.replace(phrase, ours), message);
  return reworded
    .replace(/(?<!\S)--([a-z-]+)/g, label)
    .split("\n")
    .map(sentence)
    .join("\n");
}
