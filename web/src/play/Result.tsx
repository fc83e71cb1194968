import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { linkTo, type ListName } from "../address";
import { BestLadders } from "../ui/BestLadders";
import { score, verdict } from "./commentary";
import { DRAW_FORM } from "./OtherPuzzles";
import { Share } from "./Share";
import { gameOf, type GameState } from "./useGame";

interface Props {
  list: ListName;
  state: GameState;
  /** Whether the game was finished just now, and not on an earlier visit. */
  isFresh: boolean;
  onReplay: () => void;
}

export function Result({ list, state, isFresh, onReplay }: Props): JSX.Element {
  const { best, everyday, ladder } = state.board;
  const { from, to } = gameOf(state.board);
  const isBest = ladder.every((rung, step) => rung.word === best[step]?.word);

  // The text box that had the focus is gone.
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (isFresh) heading.current?.focus();
  }, [isFresh]);

  return (
    <section class="result">
      <h2 ref={heading} tabIndex={-1}>
        {verdict(state)}
      </h2>
      <p class="lead">
        {score(state)}.{isBest && " Yours is the best ladder."}
      </p>
      <div class="actions centred">
        <button type="button" class="button" onClick={onReplay}>
          Replay
        </button>
        <Share puzzle={{ list, from, to }} score={score(state)} />
        <button class="button primary" form={DRAW_FORM}>
          Next puzzle
        </button>
      </div>
      {!isBest && <BestLadders best={best} everyday={everyday} />}
      <p class="aside">
        <a href={linkTo("solve", { from, to, list })}>See every shortest ladder</a>
      </p>
    </section>
  );
}
