import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { linkTo, type ListName } from "../address";
import { Icon } from "../ui/Icon";
import { LadderFrame, WordRung } from "../ui/Ladder";
import { Tiles } from "../ui/Tiles";
import { counted } from "../wording";
import { announcement, hintText, lastWord, stepsTaken } from "./commentary";
import { EntryRung, keepFocus } from "./EntryRung";
import { Result } from "./Result";
import { Share } from "./Share";
import { gameOf, useGame, type GameState } from "./useGame";
import { useTypingAnywhere } from "./useTypingAnywhere";

/** More would push the goal off a phone's screen. */
const MOST_EMPTY_RUNGS = 6;

export function GameBoard({ list, opening }: { list: ListName; opening: GameState }): JSX.Element {
  const [state, { play, undo, hint: askHint }] = useGame(list, opening);
  const { board, hint, refusal } = state;
  const { from, to } = gameOf(board);
  const [steps, length] = [stepsTaken(state), board.target.letters.length];
  const hinted = hint?.kind === "step" ? hint.position : undefined;
  const notice = refusal ?? hintText(state);
  // A notice takes the place of an empty rung, so that the board holds still.
  const emptyRungs = Math.min(board.par - steps - 2, MOST_EMPTY_RUNGS) - (notice ? 1 : 0);

  const input = useRef<HTMLInputElement>(null);
  useTypingAnywhere(input);
  useLayoutEffect(() => {
    // Not on a touch screen, where the keyboard would cover the puzzle before it is seen.
    if (matchMedia("(pointer: fine)").matches) input.current?.focus({ preventScroll: true });
  }, [board.solved]);
  useLayoutEffect(() => {
    if (state !== opening) input.current?.scrollIntoView({ block: "nearest" });
  }, [state, opening]);

  const rungs = board.ladder.map((rung, step) => (
    <WordRung
      key={rung.word}
      rung={rung}
      side={step || "start"}
      isEnd={step === 0 || rung.word === to}
      hinted={step === steps ? hinted : undefined}
    />
  ));
  const rest = [
    <EntryRung
      key="-entry"
      step={steps + 1}
      length={length}
      label={`Next word after ${lastWord(state)}, on the way to ${to}`}
      hinted={hinted}
      inputRef={input}
      onEnter={play}
    />,
    notice && (
      <li key="-notice" class={refusal ? "notice refusal" : "notice"}>
        <p>{notice}</p>
      </li>
    ),
    ...Array.from({ length: Math.max(emptyRungs, 0) }, (_, index) => (
      <li key={`-empty-${index}`} class="rung empty" aria-hidden="true">
        <Tiles letters={Array<string>(length).fill("")} />
      </li>
    )),
    <WordRung key="-goal" rung={board.target} side="goal" isEnd />,
  ];
  const stepsBack = hint?.kind === "deadEnd" ? hint.undo : 1;

  return (
    <>
      <dl class="tally">
        <div>
          <dt>Steps</dt>
          <dd>{steps}</dd>
        </div>
        <div>
          <dt>Par</dt>
          <dd>{board.par}</dd>
        </div>
        <div>
          <dt>Hints</dt>
          <dd>{state.hintsUsed}</dd>
        </div>
      </dl>
      <LadderFrame label="Your ladder" letters={length} look={board.solved ? "solved" : "playing"}>
        {board.solved ? rungs : [...rungs, ...rest]}
      </LadderFrame>
      <p class="spoken" role="status">
        {announcement(state)}
      </p>
      {board.solved ? (
        <Result
          list={list}
          state={state}
          isFresh={state !== opening}
          onReplay={() => undo(steps)}
        />
      ) : (
        <>
          <div class="actions centred">
            <button
              type="button"
              class="button"
              aria-disabled={steps === 0}
              onMouseDown={keepFocus}
              onClick={() => undo(stepsBack)}
            >
              <Icon name="undo" />
              {stepsBack > 1 ? `Undo ${counted(stepsBack, "step")}` : "Undo"}
            </button>
            <button
              type="button"
              class="button"
              aria-disabled={hint?.showsWord}
              onMouseDown={keepFocus}
              onClick={askHint}
            >
              <Icon name="hint" />
              {hint?.kind === "step" ? "Reveal" : "Hint"}
            </button>
            <Share puzzle={{ list, from, to }} />
          </div>
          <p class="aside">
            Stuck? <a href={linkTo("solve", { from, to, list })}>See the answer</a>
          </p>
        </>
      )}
    </>
  );
}
