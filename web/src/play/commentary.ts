/** What the page says about a game. */

import { counted } from "../wording";
import { gameOf, type GameState } from "./useGame";

export function lastWord({ board }: GameState): string {
  const { from, played } = gameOf(board);
  return played.at(-1) ?? from;
}

export function stepsTaken({ board }: GameState): number {
  return board.ladder.length - 1;
}

export function hintText(state: GameState): string | undefined {
  const { hint, board } = state;
  if (!hint) return undefined;
  if (hint.kind === "deadEnd") return `This is a dead end. Go back to “${hint.word}”.`;
  if (hint.showsWord && hint.word) return `Try “${hint.word}”.`;
  const letter = board.ladder.at(-1)?.letters[hint.position] ?? "";
  return `Change letter ${hint.position + 1}, the “${letter}” of “${lastWord(state)}”.`;
}

export function verdict(state: GameState): string {
  const over = stepsTaken(state) - state.board.par;
  if (over > 0) return `Solved, ${over} over par`;
  return state.hintsUsed > 0 ? "Solved at par" : "A perfect ladder";
}

export function score(state: GameState): string {
  const hints = state.hintsUsed > 0 ? `, with ${counted(state.hintsUsed, "hint")}` : "";
  return `${counted(stepsTaken(state), "step")} against a par of ${state.board.par}${hints}`;
}

/** For screen readers: what the last action led to. */
export function announcement(state: GameState): string {
  if (state.board.solved) return `${verdict(state)}: ${score(state)}.`;
  return (
    state.refusal ??
    hintText(state) ??
    `At “${lastWord(state)}”, after ${counted(stepsTaken(state), "step")}.`
  );
}
