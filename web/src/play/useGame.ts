/** What the player can do. The engine judges it all; this keeps the results, and saves them. */

import { useRef, useState } from "preact/hooks";
import type { Board, Game, Hint } from "../../generated/play";
import type { ListName } from "../address";
import { setbackOf } from "../engine/Setback";
import { ask, gameThread } from "../engine/threads";
import { saveGame } from "./savedGames";

export interface GameState {
  board: Board;
  hintsUsed: number;
  /** The hint for the present last word, and whether its word has been given away. */
  hint?: Hint & { showsWord: boolean };
  /** Why the last thing tried had no effect. */
  refusal?: string;
}

export interface Actions {
  play: (typed: string) => void;
  undo: (steps: number) => void;
  hint: () => void;
}

export function gameOf({ ladder, target }: Board): Game {
  const [from = "", ...played] = ladder.map((rung) => rung.word);
  return { from, to: target.word, played };
}

export function useGame(list: ListName, opening: GameState): [GameState, Actions] {
  const [state, setState] = useState(opening);
  // Actions run in turn, so that none is lost or misjudged when a player types ahead of the engine.
  const latest = useRef(Promise.resolve(opening));

  const act = (action: (state: GameState, game: Game) => Promise<GameState>): void => {
    latest.current = latest.current.then(async (before) => {
      const after = await action(before, gameOf(before.board)).catch((error: unknown) => ({
        ...before,
        refusal: setbackOf(error).message,
      }));
      saveGame({ list, ...gameOf(after.board), hints: after.hintsUsed });
      setState(after);
      return after;
    });
  };

  const play = (typed: string): void =>
    act(async (before, game) => {
      if (before.board.solved) return before;
      const turn = await ask(gameThread(list), (api) => api.play(game, typed));
      return turn.kind === "accepted"
        ? { board: turn.board, hintsUsed: before.hintsUsed }
        : { ...before, refusal: turn.why };
    });

  const undo = (steps: number): void =>
    act(async ({ hintsUsed }, game) => {
      const played = game.played.slice(0, -steps);
      return {
        board: await ask(gameThread(list), (api) => api.open({ ...game, played })),
        hintsUsed,
      };
    });

  const hint = (): void =>
    act(async ({ board, hintsUsed, hint: shown }, game) => {
      if (board.solved || shown?.showsWord) return { board, hintsUsed, hint: shown };
      const hint = shown ?? (await ask(gameThread(list), (api) => api.hint(game)));
      const showsWord = shown !== undefined || hint.kind === "deadEnd";
      return { board, hintsUsed: hintsUsed + 1, hint: { ...hint, showsWord } };
    });

  return [state, { play, undo, hint }];
}
