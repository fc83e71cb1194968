/** What people come to make. A job is a choice of controls, and the values that they start with. */

import { linkTo, type Fields } from "../address";

/** A condition has the name of the core's setting, where there is one. */
export const CONDITIONS = [
  "words",
  "as",
  "pattern",
  "letters",
  "theme",
  "linked",
  "age",
  "number",
  "clues",
  "length",
  "steps",
  "difficulty",
  "unique",
  "common",
  "moves",
] as const;
export type Condition = (typeof CONDITIONS)[number];

export type JobName = "sheet" | "phonics" | "spelling" | "book";

export interface Job {
  title: string;
  purpose: string;
  /** A ladder that shows what it makes. */
  sample: string[];
  /** The controls in view, and those under "More". */
  main: Condition[];
  more: Condition[];
  offersOwnList: boolean;
  start: Fields;
}

const PUZZLE_CONDITIONS: Condition[] = ["length", "steps", "unique", "common", "moves"];

export const JOBS: Record<JobName, Job> = {
  sheet: {
    title: "A class’s sheet",
    purpose: "Puzzles for an age and a theme, with clues and a key.",
    sample: ["cat", "car", "far", "fur"],
    main: ["theme", "age", "number", "clues"],
    more: ["difficulty", ...PUZZLE_CONDITIONS],
    offersOwnList: true,
    start: { linked: true, age: "9", number: "4", clues: true },
  },
  phonics: {
    title: "A phonics chain",
    purpose: "One sound changes at a time, with the letters taught so far.",
    sample: ["sat", "sit", "pit", "pin"],
    main: ["pattern", "letters", "steps", "number"],
    more: ["age", "clues", "length", "moves"],
    offersOwnList: false,
    start: { pattern: "cvc", age: "7", number: "4", hints: true },
  },
  spelling: {
    title: "Spelling words",
    purpose: "Type this week’s words, and get ladders that practise them.",
    sample: ["rain", "rail", "sail", "said"],
    main: ["words", "as", "age", "clues"],
    more: ["steps", "number", "moves", "common"],
    offersOwnList: false,
    start: { age: "9", moves: "change,resize", clues: true, hints: true },
  },
  book: {
    title: "A puzzle book",
    purpose: "A title page, rules, graded sections, and answers at the back.",
    sample: ["head", "heal", "teal", "tell"],
    main: ["theme", "number", "difficulty", "clues"],
    more: ["age", ...PUZZLE_CONDITIONS],
    offersOwnList: true,
    start: { linked: true, number: "30", difficulty: "rising", capitals: true },
  },
};

export const JOB_NAMES = Object.keys(JOBS) as JobName[];

export function jobLink(job: JobName): string {
  return linkTo("make", { job, ...JOBS[job].start });
}

export function spellingLink(words: string[] = []): string {
  return linkTo("make", { job: "spelling", ...JOBS.spelling.start, words: words.join(",") });
}
