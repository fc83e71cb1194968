import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isSaved } from "../store/store";
import { LadderFrame, WordRung } from "../ui/Ladder";
import { Tiles } from "../ui/Tiles";
import { announcement, clueText, hintedPosition, hintText, lastWord } from "./commentary";
import { EntryRung } from "./EntryRung";
import type { GameState } from "./gameState";
import { MoreHelp } from "./MoreHelp";
import { Result } from "./Result";
import type { SavedGame } from "./savedGames";
import { Toolbar } from "./Toolbar";
import { useGame } from "./useGame";
import { useIsCramped } from "./useIsCramped";
import { useTypingAnywhere } from "./useTypingAnywhere";

/** More would push the goal off a phone's screen. */
const MOST_EMPTY_RUNGS = 6;

export interface Opening {
  opening: GameState;
  stored: SavedGame;
}

export function GameBoard({ opening, stored }: Opening): JSX.Element {
  const [state, actions] = useGame(opening, stored);
  const { board, saved, refusal } = state;
  const [steps, length] = [saved.played.length, board.target.letters.length];
  const hinted = hintedPosition(state);

  const input = useRef<HTMLInputElement>(null);
  useTypingAnywhere(input);
  const isCramped = useIsCramped(input);
  useLayoutEffect(() => {
    // Not on a touch screen, where the keyboard would cover the puzzle before it is seen.
    if (matchMedia("(pointer: fine)").matches) input.current?.focus({ preventScroll: true });
  }, [board.solved]);
  useLayoutEffect(() => {
    if (state !== opening || isCramped) input.current?.scrollIntoView({ block: "nearest" });
  }, [state, opening, isCramped]);

  const rungs = board.ladder.map((rung, step) => (
    <WordRung
      key={rung.word}
      rung={rung}
      side={step || "start"}
      isEnd={step === 0 || rung.word === saved.to}
      hinted={step === steps ? hinted : undefined}
    />
  ));
  const [clue, hint] = [state.clues[0], hintText(state)];
  const hasNotice = clue !== undefined || hint !== undefined || refusal !== undefined;
  const rest = [
    <EntryRung
      key="-entry"
      step={steps + 1}
      length={length}
      label={`Next word after ${lastWord(state)}, on the way to ${saved.to}`}
      hinted={hinted}
      inputRef={input}
      onEnter={actions.play}
    />,
    hasNotice && (
      <li key="-notice" class="notice">
        {clue !== undefined && <p class="clue">{clueText(clue)}</p>}
        {hint && <p>{hint}</p>}
        {refusal && <p class="refusal">{refusal}</p>}
      </li>
    ),
    ...(isCramped ? [] : rungsAhead(state, hasNotice)),
    <WordRung key="-goal" rung={board.target} side="goal" isEnd />,
  ];

  const clues = saved.isClued ? "all" : saved.clues;
  const tally = {
    Steps: steps,
    Par: board.par,
    ...(clues && { Clues: clues }),
    Hints: saved.hints,
  };

  return (
    <>
      <dl class="tally">
        {Object.entries(tally).map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      {!board.solved && <Toolbar state={state} actions={actions} />}
      <LadderFrame label="Your ladder" letters={length} look={board.solved ? "solved" : "playing"}>
        {board.solved ? rungs : [...rungs, ...rest]}
      </LadderFrame>
      <p class="spoken" role="status">
        {announcement(state)}
      </p>
      {!isSaved() && (
        <p class="note" role="alert">
          This browser will not save your game, so it lasts only until you close or reload the page.
        </p>
      )}
      {board.solved ? (
        <Result state={state} isFresh={state !== opening} onReplay={actions.replay} />
      ) : (
        <MoreHelp state={state} actions={actions} />
      )}
    </>
  );
}

/** Those between the rung being typed and the goal. */
function rungsAhead({ saved, board, clues }: GameState, hasNotice: boolean): JSX.Element[] {
  const steps = saved.played.length;
  if (saved.isClued) {
    return clues.slice(1, -1).map((clue, index) => (
      <li key={`-clued-${index}`} class="rung clued">
        <span class="side">{steps + index + 2} </span>
        <p class="clue">{clueText(clue)}</p>
      </li>
    ));
  }
  // A notice takes the place of an empty rung, so that the board holds still.
  const count = Math.min(board.par - steps - 2, MOST_EMPTY_RUNGS) - (hasNotice ? 1 : 0);
  return Array.from({ length: Math.max(count, 0) }, (_, index) => (
    <li key={`-empty-${index}`} class="rung empty" aria-hidden="true">
      <Tiles letters={board.target.letters.map(() => "")} />
    </li>
  ));
}
