/** Games in the browser's storage. Every later release must go on reading version 1. */

import * as v from "valibot";

const KEY = "wordladder.games";
const VERSION = 1;
const KEPT_GAMES = 100;

const SavedGame = v.object({
  list: v.picklist(["english", "own"]),
  from: v.string(),
  to: v.string(),
  /** The words after the first. */
  played: v.array(v.string()),
  hints: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
});
const Saves = v.object({ version: v.literal(VERSION), games: v.array(v.unknown()) });
const LaterSaves = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });

export type SavedGame = v.InferOutput<typeof SavedGame>;
export type PuzzleName = Pick<SavedGame, "list" | "from" | "to">;

/** Games that storage would not take. They last as long as the page. */
let unstored: SavedGame[] = [];

export function loadGame(puzzle: PuzzleName): SavedGame {
  const saved = [...unstored, ...gamesOf(readRecord())].find((game) => isSame(game, puzzle));
  return saved ?? { ...puzzle, played: [], hints: 0 };
}

export function saveGame(game: SavedGame): void {
  const others = (games: SavedGame[]): SavedGame[] => games.filter((other) => !isSame(other, game));
  const record = readRecord();
  const games = [game, ...others(gamesOf(record))].slice(0, KEPT_GAMES);
  // What a later release wrote is not this one's to overwrite.
  const isStored = !v.is(LaterSaves, record) && writeRecord({ version: VERSION, games });
  unstored = isStored ? others(unstored) : [game, ...others(unstored)];
}

function isSame(a: PuzzleName, b: PuzzleName): boolean {
  return a.list === b.list && a.from === b.from && a.to === b.to;
}

/** One damaged game does not lose the others. */
function gamesOf(record: unknown): SavedGame[] {
  return v.is(Saves, record) ? record.games.filter((game) => v.is(SavedGame, game)) : [];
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
