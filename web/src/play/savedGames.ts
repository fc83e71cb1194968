/** Games in the browser's storage. Every later release must go on reading version 1. */

import * as v from "valibot";
import { dated, keyOf, type Puzzle } from "./puzzle";

const KEY = "wordladder.games";
const VERSION = 1;
/** Daily games are all kept, since the player's record is counted from them. */
const KEPT_FREE_GAMES = 100;

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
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
  /** The day on which it was finished. The first release did not note that. */
  on: v.optional(v.string()),
});
const SavedGame = v.object({
  list: v.picklist(["english", "own"]),
  from: v.string(),
  to: v.string(),
  day: v.optional(v.pipe(v.string(), v.isoDate())),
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
const Saves = v.object({ version: v.literal(VERSION), games: v.array(v.unknown()) });
const LaterSaves = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });

export type SavedGame = v.InferOutput<typeof SavedGame>;
export type Result = v.InferOutput<typeof Result>;
export type Help = SavedGame["given"][number]["help"];

/** Games that storage would not take. They last as long as the page. */
let unstored: SavedGame[] = [];
const watchers = new Set<() => void>();
const tellWatchers = (): void => watchers.forEach((watcher) => watcher());
addEventListener("storage", tellWatchers);

/** Calls back after a save, in this tab or another. Returns the way to end that. */
export function watchGames(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** The latest first. */
export function savedGames(): SavedGame[] {
  return [...unstored, ...unstored.reduce(without, gamesOf(readRecord()))];
}

export function newGame({ list, from, to, day, linked }: Puzzle): SavedGame {
  return v.parse(SavedGame, { list, from, to, day, linked, played: [], hints: 0 });
}

export function loadGame(puzzle: Puzzle): SavedGame {
  return savedGames().find((game) => keyOf(game) === keyOf(puzzle)) ?? newGame(puzzle);
}

export function saveGame(game: SavedGame): void {
  const record = readRecord();
  let freeGames = 0;
  const games = [game, ...without(gamesOf(record), game)].filter(
    ({ day }) => day !== undefined || ++freeGames <= KEPT_FREE_GAMES,
  );
  // What a later release wrote is not this one's to overwrite.
  const isStored = !v.is(LaterSaves, record) && writeRecord({ version: VERSION, games });
  unstored = [...(isStored ? [] : [game]), ...without(unstored, game)];
  tellWatchers();
}

export function isUnstored(puzzle: Puzzle): boolean {
  return unstored.some((game) => keyOf(game) === keyOf(puzzle));
}

export function isFinished({ played, to }: SavedGame): boolean {
  return played.at(-1) === to;
}

/** The game as it stands, in the form of a result. */
export function standing({ played, hints, clues, isClued, sawAnswer }: SavedGame): Result {
  return { hints, clues, isClued, sawAnswer, steps: played.length };
}

function without(games: SavedGame[], puzzle: Puzzle): SavedGame[] {
  const key = keyOf(puzzle);
  return games.filter((game) => keyOf(game) !== key);
}

/** One damaged game does not lose the others. */
function gamesOf(record: unknown): SavedGame[] {
  return (v.is(Saves, record) ? record.games : []).flatMap((entry) => {
    const { success, output: game } = v.safeParse(SavedGame, entry);
    if (!success) return [];
    // The first release kept no result beside the words.
    return dated(isFinished(game) ? { ...game, result: game.result ?? standing(game) } : game);
  });
}

function readRecord(): unknown {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

function writeRecord(record: v.InferOutput<typeof Saves>): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify(record));
    return true;
  } catch {
    return false;
  }
}
