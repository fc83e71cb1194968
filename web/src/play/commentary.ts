/** What the page says about a game. */

import { counted } from "../wording";
import { hasHad, type GameState } from "./gameState";
import { standing, type Result } from "./savedGames";

export function lastWord({ saved }: GameState): string {
  return saved.played.at(-1) ?? saved.from;
}

export function hintedPosition({ saved, hint }: GameState): number | undefined {
  return hint?.kind === "step" && hasHad(saved, "letter") ? hint.position : undefined;
}

export function hintText(state: GameState): string | undefined {
  const { hint, board, saved } = state;
  if (hint?.kind === "deadEnd") return `This is a dead end. Go back to “${hint.word}”.`;
  if (hint?.word && hasHad(saved, "word")) return `Try “${hint.word}”.`;
  const position = hintedPosition(state);
  if (position === undefined) return undefined;
  const letter = board.ladder.at(-1)?.letters[position] ?? "";
  const change = `Change letter ${position + 1}, the “${letter}” of “${lastWord(state)}”.`;
  return hint?.word ? change : `${change} Every way on needs a coarse word, which is not revealed.`;
}

export function clueText(clue: string | null): string {
  return clue ?? "This word has no clue";
}

export function verdict({ saved, board }: GameState): string {
  const over = saved.played.length - board.par;
  if (saved.sawAnswer) return "Finished, with the answer";
  if (over > 0) return `Solved, ${over} over par`;
  if (over < 0) return `Solved, ${-over} under par`;
  return assistance(standing(saved)) || saved.isReplay ? "Solved at par" : "A perfect ladder";
}

export function score(result: Result, par: number): string {
  return `${counted(result.steps, "step")} against a par of ${par}${assistance(result)}`;
}

function assistance({ hints, clues, isClued, sawAnswer }: Result): string {
  if (sawAnswer) return ", after seeing the answer";
  const helps = [
    isClued ? "every rung clued" : clues > 0 && counted(clues, "clue"),
    hints > 0 && counted(hints, "hint"),
  ].filter(Boolean);
  return helps.length > 0 ? `, with ${helps.join(" and ")}` : "";
}

/** For screen readers: what the last action led to. */
export function announcement(state: GameState): string {
  const { saved, board, refusal } = state;
  if (board.solved) return `${verdict(state)}: ${score(standing(saved), board.par)}.`;
  const [clue] = state.clues;
  return [
    refusal ?? `At “${lastWord(state)}”, after ${counted(saved.played.length, "step")}.`,
    hintText(state),
    clue !== undefined && `Clue: ${clueText(clue)}`,
  ]
    .filter(Boolean)
    .join(" ");
}
