/** Word ladders: the command's functions, with its flags as options and its JSON rows as results. */

import { askGame, full, printer } from "./engine.js";
import { misuse } from "./error.js";
import type * as T from "./types.js";

export { WordLadderError } from "./error.js";
export type * from "./types.js";

/** Every shortest ladder, or every one that fits the rungs, the best first. */
export function solve(
  from: string,
  to: string,
  options: T.SolveOptions & { all: true },
): Promise<T.Answer[]>;
/** The best of the shortest ladders. Where there is none, `ladder` is null and `reason` says why. */
export function solve(from: string, to: string, options?: T.SolveOptions): Promise<T.Answer>;
export function solve(from: string, to: string, options?: T.SolveOptions): Promise<unknown> {
  return full.ask<unknown>(
    (engine, named) => JSON.parse(engine.solve(word("from", from), word("to", to), named)),
    options,
  );
}

/** Accepts any legal ladder and gives its par, or else gives its first fault. */
export function check(ladder: readonly string[], options?: T.CheckOptions): Promise<T.Verdict> {
  return askGame(
    (engine, named) => JSON.parse(engine.check(words("ladder", ladder), named)) as T.Verdict,
    options,
  );
}

/** The next step for a player whose ladder so far is `played`, with its first word. */
export function hint(
  played: readonly string[],
  to: string,
  options?: T.ListOptions,
): Promise<T.Hint> {
  return askGame(
    (engine, named) =>
      JSON.parse(engine.hint(words("played", played), word("to", to), named)) as T.Hint,
    options,
  );
}

/** Puzzles whose par cannot be beaten with the same words. */
export function generate(options?: T.GenerateOptions): Promise<T.Puzzle[]> {
  return made("generate", options);
}

/** Ladders to teach with, which need not be shortest ones. */
export function chain(options?: T.ChainOptions): Promise<T.Puzzle[]> {
  return made("chain", options);
}

/** A file of the puzzles, which may have been edited: a PDF, unless `format` says otherwise. */
export async function print(
  puzzles: readonly T.PuzzleToPrint[] | readonly T.Section[],
  options: T.PrintOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  if (!isArray(puzzles)) throw misuse("puzzles", "give an array of puzzles, or of sections");
  const sections = puzzles.every(isSection) ? puzzles : [{ name: "", puzzles }];
  const judged = [];
  for (const { name, puzzles } of sections) {
    const rows = JSON.stringify(puzzles);
    const checked = await full.ask((engine, named) => engine.judge(rows, named), options);
    judged.push({ name, puzzles: rowsOf(checked, options) });
  }
  const text = JSON.stringify(judged);
  return printer.ask((pages, named) => new Uint8Array(pages.print(text, named)), options);
}

async function made(command: "generate" | "chain", options?: T.RunOptions): Promise<T.Puzzle[]> {
  const seeded = { ...options, seed: options?.seed ?? Math.floor(Math.random() * 1e9) };
  return rowsOf(await full.ask((engine, named) => engine[command](named), seeded), seeded);
}

function rowsOf(json: string, { onNote }: T.ListOptions): T.Puzzle[] {
  const { rows, notes } = JSON.parse(json) as { rows: T.Puzzle[]; notes: T.Note[] };
  for (const note of notes) onNote?.(note);
  return rows;
}

function word(name: string, value: unknown): string {
  if (typeof value !== "string") throw misuse(name, "give a word, as a string");
  return value;
}

function words(name: string, value: unknown): string {
  if (!isArray(value) || value.length === 0) throw misuse(name, "give an array of words");
  return JSON.stringify(value);
}

/** Unlike `Array.isArray`, it leaves the type of the items as it is. */
function isArray(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

function isSection(item: unknown): item is T.Section {
  return typeof item === "object" && item !== null && "puzzles" in item;
}
