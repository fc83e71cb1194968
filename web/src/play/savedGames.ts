/** The games in the store. */

import * as v from "valibot";
import { SavedGame, type Result } from "../store/schema";
import { askToPersist, store, stored } from "../store/store";
import { keyOf, type Puzzle } from "./puzzle";

export type { Result, SavedGame };
export type Help = SavedGame["given"][number]["help"];

/** Daily games are all kept, since the player's record is counted from them. */
const KEPT_FREE_GAMES = 100;

export function newGame({ list, from, to, day, linked }: Puzzle): SavedGame {
  return v.parse(SavedGame, { list, from, to, day, linked, played: [], hints: 0 });
}

export function loadGame(puzzle: Puzzle): SavedGame {
  const key = keyOf(puzzle);
  return stored().games.find((game) => keyOf(game) === key) ?? newGame(puzzle);
}

export function saveGame(game: SavedGame): void {
  const key = keyOf(game);
  if (game.day && game.result && !loadGame(game).result) askToPersist();
  let freeGames = 0;
  store(({ games }) => ({
    games: [game, ...games.filter((other) => keyOf(other) !== key)].filter(
      ({ day }) => day !== undefined || ++freeGames <= KEPT_FREE_GAMES,
    ),
  }));
}

export function isFinished({ played, to }: SavedGame): boolean {
  return played.at(-1) === to;
}

/** The game as it stands, in the form of a result. */
export function standing({ played, hints, clues, isClued, sawAnswer }: SavedGame): Result {
  return { hints, clues, isClued, sawAnswer, steps: played.length };
}
