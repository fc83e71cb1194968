import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { linkTo } from "../address";
import { stored } from "../store/store";
import { BestLadders } from "../ui/BestLadders";
import { score, verdict } from "./commentary";
import { Confirmation } from "./Confirmation";
import { currentDay } from "./days";
import type { GameState } from "./gameState";
import { DRAW_FORM } from "./OtherPuzzles";
import { dictionaryOf } from "./puzzle";
import { streakOf } from "./record";
import { standing } from "./savedGames";
import { Share } from "./Share";

interface Props {
  state: GameState;
  /** Whether the game was finished just now, and not on an earlier visit. */
  isFresh: boolean;
  onReplay: () => void;
}

export function Result({ state, isFresh, onReplay }: Props): JSX.Element {
  const { saved, board } = state;
  const { best, everyday, ladder, par } = board;
  const { from, to, list, result = standing(saved) } = saved;
  const isBest = ladder.every((rung, step) => rung.word === best[step]?.word);
  const { days, needsYesterday } = streakOf(stored().games, currentDay());
  const streak = !needsYesterday && !saved.isReplay && days[0] === saved.day ? days.length : 0;
  const [isAsking, setAsking] = useState(false);

  // The text box that had the focus is gone.
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (isFresh) heading.current?.focus();
  }, [isFresh]);

  if (isAsking) {
    return (
      <Confirmation
        question="Play it again?"
        consequence="This clears your ladder. Your first result stands."
        no={["Keep my ladder", () => setAsking(false)]}
        yes={["Start again", onReplay]}
      />
    );
  }
  return (
    <section class="result">
      <h2 ref={heading} tabIndex={-1}>
        {verdict(state)}
      </h2>
      <p class="lead">
        {score(standing(saved), par)}.{isBest && !saved.sawAnswer && " Yours is the best ladder."}
        {streak > 1 && ` That is ${streak} days in a row.`}
      </p>
      {board.hasCoarseShortcut && (
        <p class="lead">Par leaves out a shorter way, which needs a coarse word.</p>
      )}
      {saved.isReplay && <p class="lead">Your first result stands: {score(result, par)}.</p>}
      <div class="actions centred">
        <Share puzzle={saved} outcome={{ result, par }} look="primary" />
        <button class="button" form={DRAW_FORM}>
          Next puzzle
        </button>
        <button type="button" class="button" onClick={() => setAsking(true)}>
          Replay
        </button>
      </div>
      {!isBest && <BestLadders best={best} everyday={everyday} />}
      <p class="aside">
        <a href={linkTo("solve", { from, to, dictionary: dictionaryOf(saved), list })}>
          See every shortest ladder
        </a>
      </p>
    </section>
  );
}
