import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useStored } from "../store/store";
import { AnswerHeading } from "../ui/AnswerHeading";
import { BestLadders } from "../ui/BestLadders";
import { Choice } from "../ui/fields";
import { Confirmation } from "./Confirmation";
import type { GameState } from "./gameState";
import { Share } from "./Share";
import type { Actions } from "./useGame";

const CLUE_STYLES: [string, string][] = [
  ["plain", "Plain"],
  ["witty", "Witty"],
];

/** What stands under a game that is not finished. */
export function MoreHelp({ state, actions }: { state: GameState; actions: Actions }): JSX.Element {
  const { saved, board } = state;
  const [givingUp, setGivingUp] = useState<"asked" | "confirmed">();
  const { clueStyle } = useStored();
  const giveUp = (): void => {
    setGivingUp("confirmed");
    actions.seeAnswer();
  };

  if (givingUp === "asked") {
    return (
      <Confirmation
        question="See the answer?"
        consequence="The puzzle will not count as solved."
        no={["Keep trying", () => setGivingUp(undefined)]}
        yes={["Show it", giveUp]}
      />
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
      {saved.list === "english" && (
        <div class="clue-style">
          <Choice
            name="clue-style"
            label="Clues"
            options={CLUE_STYLES}
            value={clueStyle}
            onChange={(style) => actions.setClueStyle(style === "witty" ? style : "plain")}
          />
        </div>
      )}
      {saved.sawAnswer && (
        <section class="result">
          {givingUp ? <AnswerHeading>The answer</AnswerHeading> : <h2>The answer</h2>}
          <BestLadders best={board.best} everyday={board.everyday} />
        </section>
      )}
    </>
  );
}
