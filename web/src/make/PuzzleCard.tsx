import type { JSX } from "preact";
import type { SheetPuzzle } from "../../generated/full";
import { linkTo, type ListName } from "../address";
import { Icon } from "../ui/Icon";
import { Tiles } from "../ui/Tiles";
import { counted } from "../wording";

interface Props {
  list: ListName;
  place: number;
  puzzle: SheetPuzzle;
  showsAnswer: boolean;
  onSwap: () => void;
}

export function PuzzleCard({ list, place, puzzle, showsAnswer, onSwap }: Props): JSX.Element {
  const { from, to, ladder } = puzzle;
  const name = `${from.word} to ${to.word}`;
  const over = puzzle.parOverCommon ? " in common words" : "";
  return (
    <li class="puzzle" style={{ "--letters": from.letters.length }}>
      <span class="place" aria-hidden="true">
        {place}
      </span>
      <h3 class="ends end">
        <span class="spoken" aria-live="polite">
          {name}
        </span>
        <Tiles letters={from.letters} />
        <Icon name="arrow" />
        <Tiles letters={to.letters} />
      </h3>
      <p class="facts">
        {counted(ladder.length - 1, "step")}
        {over} · {puzzle.difficulty}
      </p>
      {showsAnswer && (
        <p class="answer" dir="auto">
          {ladder.map((rung) => rung.word).join(" › ")}
        </p>
      )}
      <div class="actions">
        <a
          class="button quiet"
          href={linkTo("play", { from: from.word, to: to.word, list })}
          aria-label={`Play ${name}`}
        >
          Play
        </a>
        <button type="button" class="button quiet" aria-label={`Swap ${name}`} onClick={onSwap}>
          <Icon name="swap" />
          Swap
        </button>
      </div>
    </li>
  );
}
