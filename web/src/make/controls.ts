/** Make's controls. Each has the name of the engine's option that it fills, unless it says otherwise. */

import { DIFFICULTIES, LABELS } from "../labels";

export type Options = [value: string, label: string][];

export interface Control {
  label: string;
  /** A `box` gives true. `spellings`, `theme`, `lesson` and `focus` get their choices from the engine. */
  kind:
    | "box"
    | "text"
    | "number"
    | "date"
    | "select"
    | "words"
    | "spellings"
    | "theme"
    | "lesson"
    | "focus";
  options?: Options;
  placeholder?: string;
  /** The table of the word data that it needs, and what to call that. */
  needs?: [table: string, name: string];
}

/** The order of teaching that a `lesson` counts in. */
export const LESSONS = "letters-and-sounds";
const AGES = ["7", "9", "12"];

const CLUES: Control["needs"] = ["clues", "clues"];
const SOUNDS: Control["needs"] = ["sounds", "sounds"];

/** What to draw. */
export const CONDITIONS = {
  /** They become `through`, or `ends` where `as` says so. */
  words: { label: "Spelling words", kind: "words", placeholder: "rain, sail, wait" },
  as: {
    label: "Put them",
    kind: "select",
    options: [
      ["", "On the rungs"],
      ["ends", "At the ends"],
    ],
  },
  /** Rows to print, in place of a draw. */
  text: {
    label: "Your ladders",
    kind: "words",
    placeholder: "chip ship shop hop\ncat cot dot dog",
  },
  lesson: { label: LABELS.lesson, kind: "lesson", needs: SOUNDS },
  taught: { label: LABELS.taught, kind: "spellings", needs: SOUNDS },
  focus: { label: LABELS.focus, kind: "focus", needs: SOUNDS },
  pattern: {
    label: LABELS.pattern,
    kind: "select",
    needs: SOUNDS,
    options: [
      ["", "Any"],
      ["cvc", "CVC, as in cat"],
      ["ccvc", "CCVC, as in frog"],
      ["cvcc", "CVCC, as in hand"],
      ["ccvc,cvcc", "CCVC and CVCC"],
      ["cvc,cvce", "CVC and CVCe, as in hope"],
    ],
  },
  letters: { label: LABELS.letters, kind: "text" },
  /** One control holds this and `linked`. */
  theme: { label: LABELS.theme, kind: "theme", needs: ["themes", "themes"] },
  linked: { label: LABELS.linked, kind: "box", needs: ["links", "linked pairs"] },
  age: {
    label: LABELS.age,
    kind: "select",
    needs: ["ages", "reading ages"],
    options: [["", "Any"], ...AGES.map((age): Options[0] => [age, age])],
  },
  number: { label: LABELS.number, kind: "number", placeholder: "enough" },
  startDate: { label: LABELS.startDate, kind: "date" },
  clues: { label: LABELS.clues, kind: "box", needs: CLUES },
  clueStyle: {
    label: LABELS.clueStyle,
    kind: "select",
    needs: ["witty-clues", "witty clues"],
    options: [
      ["", "Plain"],
      ["witty", "Witty, for adults"],
    ],
  },
  length: { label: LABELS.length, kind: "text", placeholder: "such as 4-5" },
  steps: { label: LABELS.steps, kind: "text", placeholder: "usual" },
  difficulty: { label: LABELS.difficulty, kind: "select", options: [["", "Any"], ...DIFFICULTIES] },
  from: { label: LABELS.from, kind: "text", placeholder: "any" },
  to: { label: LABELS.to, kind: "text", placeholder: "any" },
  unique: { label: LABELS.unique, kind: "box" },
  common: { label: LABELS.common, kind: "box" },
  plainEnds: { label: LABELS.plainEnds, kind: "box" },
  bothEnds: { label: LABELS.bothEnds, kind: "box" },
  moves: {
    label: LABELS.moves,
    kind: "select",
    options: [
      ["", "Change a letter"],
      ["change,resize", "Change, add or drop a letter"],
      ["chunk", "Change a chunk, as cat to flat"],
    ],
  },
  seed: { label: LABELS.seed, kind: "number", placeholder: "any" },
} satisfies Record<string, Control>;

/** How to print. */
export const PRINTING = {
  layout: { label: LABELS.layout, kind: "select" },
  title: { label: "Title", kind: "text", placeholder: "Word ladders" },
  paper: {
    label: LABELS.paper,
    kind: "select",
    options: [
      ["a4", "A4"],
      ["letter", "Letter"],
      ["a5", "A5"],
      ["6x9", "6 × 9 inches"],
      ["8x10", "8 × 10 inches"],
    ],
  },
  hints: { label: "Shade the letter that changes", kind: "box" },
  capitals: { label: "Capital letters", kind: "box" },
  largePrint: { label: LABELS.largePrint, kind: "box" },
  mixedClues: { label: LABELS.mixedClues, kind: "box" },
  author: { label: "Author", kind: "text" },
  perPage: { label: LABELS.perPage, kind: "number", placeholder: "as fit" },
  firstNumber: { label: "First number", kind: "number", placeholder: "1" },
} satisfies Record<string, Control>;

export type Condition = keyof typeof CONDITIONS;
export type PrintOption = keyof typeof PRINTING;
