/** What people come to make. A job is a choice of controls, and the values that they start with. */

import { linkTo, type Fields } from "../address";
import { DIFFICULTIES } from "../labels";
import type { Condition, Options } from "./controls";

export type JobName = "sheet" | "phonics" | "spelling" | "book" | "cards" | "own";

export interface Job {
  title: string;
  purpose: string;
  /** A ladder that shows what it makes. */
  sample: string[];
  /** The controls in view, and those under "More". */
  main: Condition[];
  more: Condition[];
  /** Where its choices are not the control's usual ones. */
  options?: Partial<Record<Condition, Options>>;
  /** The first is the usual one. */
  layouts: Options;
  offersOwnList: boolean;
  start: Fields;
}

/** The difficulty that asks for a section of each grade. */
export const RISING = "rising";

const PUZZLES: Condition[] = ["length", "steps", "moves", "unique", "common", "plainEnds", "seed"];
const SHEET: Options[0] = ["sheet", "A worksheet"];
const SCRIPT: Options[0] = ["script", "The teacher’s script"];
const BOOK: Options[0] = ["book", "A book"];
const CARDS: Options[0] = ["card", "Cards"];

export const JOBS: Record<JobName, Job> = {
  sheet: {
    title: "A class’s sheet",
    purpose: "Puzzles for an age and a theme, with clues and a key.",
    sample: ["cat", "car", "far", "fur"],
    main: ["theme", "age", "number", "clues"],
    more: ["clueStyle", "difficulty", "from", "to", ...PUZZLES],
    layouts: [SHEET],
    offersOwnList: true,
    start: { linked: true, age: "9", number: "4", clues: true },
  },
  phonics: {
    title: "A phonics chain",
    purpose: "One sound changes at a time, with the spellings taught so far.",
    sample: ["sat", "sit", "pit", "pin"],
    main: ["lesson", "taught", "focus", "letters", "steps", "number"],
    more: ["pattern", "age", "clues", "length", "moves", "from", "to", "seed"],
    options: {
      moves: [
        ["", "The usual"],
        ["sound", "Change a sound"],
        ["change", "Change a letter"],
        ["change,resize", "Change, add or drop a letter"],
      ],
    },
    layouts: [SHEET, SCRIPT],
    offersOwnList: false,
    start: { lesson: "10", number: "2", hints: true },
  },
  spelling: {
    title: "Spelling words",
    purpose: "Type this week’s words, and get ladders that practise them.",
    sample: ["rain", "rail", "sail", "said"],
    main: ["words", "as", "moves", "age", "clues"],
    more: ["steps", "number", "common", "bothEnds", "seed"],
    layouts: [SHEET],
    offersOwnList: false,
    start: { age: "9", moves: "change,resize", clues: true, hints: true },
  },
  book: {
    title: "A puzzle book",
    purpose: "A title page, rules, graded sections, and answers at the back.",
    sample: ["head", "heal", "teal", "tell"],
    main: ["theme", "number", "difficulty", "clues", "clueStyle"],
    more: ["age", ...PUZZLES],
    options: { difficulty: [[RISING, "Easy to hard"], ["", "Any"], ...DIFFICULTIES] },
    layouts: [BOOK],
    offersOwnList: true,
    start: { linked: true, number: "30", difficulty: RISING, capitals: true },
  },
  cards: {
    title: "A month of cards",
    purpose: "A dated puzzle for each day, with the answer to the day before.",
    sample: ["moon", "mood", "good", "gold"],
    main: ["theme", "startDate", "number", "clues", "clueStyle"],
    more: ["difficulty", "age", ...PUZZLES],
    options: { difficulty: [["weekly", "Harder through the week"], ["", "Any"], ...DIFFICULTIES] },
    layouts: [CARDS],
    offersOwnList: true,
    start: { linked: true, difficulty: "weekly", clues: true, capitals: true },
  },
  own: {
    title: "Ladders of your own",
    purpose: "Paste chains, or open a workbook that you have edited, and print them.",
    sample: ["hop", "hip", "tip", "tap"],
    main: ["text", "moves"],
    more: [],
    options: {
      moves: [
        ["", "Change a letter or a sound"],
        ["sound", "Change a sound"],
        ["change,resize", "Change, add or drop a letter"],
        ["chunk", "Change a chunk, as cat to flat"],
      ],
    },
    layouts: [SHEET, SCRIPT, BOOK, CARDS],
    offersOwnList: true,
    start: {},
  },
};

export const JOB_NAMES = Object.keys(JOBS) as JobName[];

export function jobLink(job: JobName): string {
  return linkTo("make", { job, ...JOBS[job].start, ...(job === "cards" && nextMonth()) });
}

function nextMonth(): Fields {
  const now = new Date();
  const day = (months: number, date: number): Date =>
    new Date(Date.UTC(now.getFullYear(), now.getMonth() + months, date));
  const [first, last] = [day(1, 1), day(2, 0)];
  return { "start-date": first.toISOString().slice(0, 10), number: String(last.getUTCDate()) };
}

export function spellingLink(words: string[] = []): string {
  return linkTo("make", { job: "spelling", ...JOBS.spelling.start, words: words.join(",") });
}
