import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AnswerHeading } from "../ui/AnswerHeading";
import { BestLadders } from "../ui/BestLadders";
import type { GameState } from "./gameState";
import { Share } from "./Share";
import type { Actions } from "./useGame";

/** What stands under a game that is not finished. */
export function MoreHelp({ state, actions }: { state: GameState; actions: Actions }): JSX.Element {
  const { saved, board } = state;
  const [givingUp, setGivingUp] = useState<"asked" | "confirmed">();
  const giveUp = (): void => {
    setGivingUp("confirmed");
    actions.seeAnswer();
  };

  if (givingUp === "asked") {
    return (
      <section class="result">
        <AnswerHeading>See the answer?</AnswerHeading>
        <p class="lead">The puzzle will not count as solved.</p>
        <div class="actions centred">
          <button type="button" class="button primary" onClick={() => setGivingUp(undefined)}>
            Keep trying
          </button>
          <button type="button" class="button" onClick={giveUp}>
            Show it
          </button>
        </div>
      </section>
    );
  }
  return (
    <>
      <div class="actions centred more-help">
        {saved.list === "english" && !saved.isClued && (
          <button type="button" class="button quiet" onClick={actions.clueEveryRung}>
            Clue every rung
          </button>
        )}
        {!saved.sawAnswer && (
          <button
            type="button"
            class="button quiet"
            onClick={saved.result ? giveUp : () => setGivingUp("asked")}
          >
            See the answer
          </button>
        )}
        <Share puzzle={saved} look="quiet" />
      </div>
      {saved.sawAnswer && (
        <section class="result">
          {givingUp ? <AnswerHeading>The answer</AnswerHeading> : <h2>The answer</h2>}
          <BestLadders best={board.best} everyday={board.everyday} />
        </section>
      )}
    </>
  );
}
