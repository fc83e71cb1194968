/** All that is shown of a game. It follows from the saved game, so a reload loses nothing. */

import type { Board, Hint } from "../../generated/play";
import type { Api } from "../engine/worker";
import { stored as storedRecord } from "../store/store";
import { gameOf } from "./puzzle";
import type { Help, SavedGame } from "./savedGames";

export interface GameState {
  saved: SavedGame;
  board: Board;
  /** The way on from the last word, where any help has been given there. */
  hint?: Hint;
  /** The clues of the rungs ahead, as far as they have been given. */
  clues: (string | null)[];
  /** Why the last thing tried had no effect. */
  refusal?: string;
}

export function hasHad({ given, played }: SavedGame, help: Help): boolean {
  return given.some((gift) => gift.help === help && gift.after === played.join(" "));
}

export function withHelp(saved: SavedGame, help: Help, cost = 1): SavedGame {
  const given = [...saved.given, { help, after: saved.played.join(" ") }];
  const count = help === "clue" ? "clues" : "hints";
  return { ...saved, given, [count]: saved[count] + cost };
}

export function playedOn({ ladder }: Board): string[] {
  return ladder.slice(1).map((rung) => rung.word);
}

/** The engine judges the saved steps again, since the list may have changed. */
export async function stateOf(api: Api, stored: SavedGame): Promise<GameState> {
  const board = await api.open(gameOf(stored, stored.played));
  const saved = { ...stored, played: playedOn(board) };
  const refusal =
    saved.played.length < stored.played.length
      ? "Some saved steps do not fit the word list any more, and were taken back."
      : undefined;

  const { clueStyle } = storedRecord();
  const game = gameOf(saved, saved.played);
  const hasClue = !board.solved && (saved.isClued || hasHad(saved, "clue"));
  const hasHint = hasClue || (!board.solved && hasHad(saved, "letter"));
  const hint = hasHint ? await api.hint(game) : undefined;
  const way = hasClue ? (await api.clues(game, clueStyle)).way : [];
  return { saved, board, hint, clues: saved.isClued ? way : way.slice(0, 1), refusal };
}
