/** All that the page stores. A change of its shape needs a new version, and a migration. */

import * as v from "valibot";

export const VERSION = 2;

/** One damaged entry does not lose the others. */
function soundOnes<T>(entry: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  const kept = (entries: unknown[]): T[] =>
    entries.map((each) => v.safeParse(entry, each)).flatMap((it) => (it.success ? it.output : []));
  return v.pipe(v.optional(v.fallback(v.array(v.unknown()), []), []), v.transform(kept));
}

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Day = v.pipe(v.string(), v.isoDate());
const Assistance = v.object({
  hints: Count,
  clues: v.optional(Count, 0),
  /** Whether every rung has its clue. */
  isClued: v.optional(v.boolean(), false),
  sawAnswer: v.optional(v.boolean(), false),
});
const Result = v.object({
  ...Assistance.entries,
  steps: Count,
  /** The day on which it was finished, where that is known. */
  on: v.optional(Day),
});
export const SavedGame = v.object({
  list: v.picklist(["english", "own"]),
  from: v.string(),
  to: v.string(),
  day: v.optional(Day),
  linked: v.optional(v.boolean()),
  /** The words after the first. */
  played: v.array(v.string()),
  ...Assistance.entries,
  /** What has been paid for, each with the words that had been played by then. */
  given: v.optional(
    v.array(v.object({ help: v.picklist(["clue", "letter", "word"]), after: v.string() })),
    [],
  ),
  /** How it was first finished. A replay leaves that standing. */
  result: v.optional(Result),
  isReplay: v.optional(v.boolean(), false),
});

/** The user's own list. Its file is too large for this record, and `listFile.ts` keeps it. */
export const KeptList = v.object({
  /** Tells which file this is about. */
  stamp: v.string(),
  options: v.object({
    encoding: v.string(),
    format: v.string(),
    column: v.string(),
    skipCapitalized: v.boolean(),
    englishCommon: v.boolean(),
  }),
  report: v.object({
    words: v.number(),
    lengths: v.array(v.number()),
    summary: v.string(),
    notes: v.array(v.string()),
    /** Empty until the file has been read by a release that takes one. */
    fingerprint: v.optional(v.string(), ""),
    fewWords: v.optional(v.array(v.string()), []),
    sample: v.optional(v.array(v.string()), []),
  }),
});

export const Stored = v.object({
  version: v.literal(VERSION),
  /** The latest first. */
  games: soundOnes(SavedGame),
  /** By a language's code, or by `own:` and a list's fingerprint. */
  struck: v.fallback(v.record(v.string(), v.array(v.string())), {}),
  /** The addresses of the sheets that were last swapped or reworded, the latest first. */
  sheets: soundOnes(v.pipe(v.string(), v.startsWith("#/make?"))),
  clueStyle: v.fallback(v.picklist(["plain", "witty"]), "plain"),
  list: v.fallback(v.optional(KeptList), undefined),
});

export type Stored = v.InferOutput<typeof Stored>;
export type SavedGame = v.InferOutput<typeof SavedGame>;
export type Result = v.InferOutput<typeof Result>;
export type KeptList = v.InferOutput<typeof KeptList>;

export function isLater(record: unknown): boolean {
  return v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), record);
}
