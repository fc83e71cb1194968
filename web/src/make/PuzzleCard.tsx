import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Row, Rung } from "../../generated/full";
import { linkTo } from "../address";
import { InPlace } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { Tiles } from "../ui/Tiles";
import { counted } from "../wording";
import { ENGLISH, OWN, threadOf, type Source } from "../words/source";
import { captionField, clueField } from "./order";

interface Props {
  source: Source;
  place: number;
  ends: [Rung, Rung];
  row: Row;
  showsAnswer: boolean;
  onEdit: (field: string, text: string) => void;
  onSwap?: () => void;
}

export function PuzzleCard(props: Props): JSX.Element {
  const { source, place, ends, row, showsAnswer, onEdit, onSwap } = props;
  const [from, to] = ends;
  const name = `${from.word} to ${to.word}`;
  // A long run has thousands of clues, so only those that are opened are drawn.
  const [showsClues, setShowsClues] = useState(place === 1);
  // Play has one language and one kind of step, and counts par.
  const isPlayable = [ENGLISH, OWN].includes(source) && row.moves === "change" && !row.isChain;
  const letters = Math.max(from.letters.length, to.letters.length);

  return (
    <li class="puzzle" style={{ "--letters": letters }}>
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
        {counted(row.ladder.length - 1, "step")}
        {row.parOverCommon && " in common words"}
        {!row.isChain && ` · ${row.difficulty}`}
      </p>
      <div class="actions">
        {isPlayable && (
          <a
            class="button quiet"
            href={linkTo("play", { from: from.word, to: to.word, list: threadOf(source) })}
            aria-label={`Play ${name}`}
          >
            Play
          </a>
        )}
        {onSwap && (
          <button type="button" class="button quiet" aria-label={`Swap ${name}`} onClick={onSwap}>
            <Icon name="swap" />
            Swap
          </button>
        )}
      </div>
      {(showsAnswer || row.isChain) && (
        <p class="answer" dir="auto">
          {row.ladder.join(" › ")}
        </p>
      )}
      <div class="wording">
        <InPlace
          label={`Caption of ${name}`}
          value={row.caption}
          placeholder="Add a caption"
          onChange={(text) => onEdit(captionField(row), text)}
        />
        {row.clues.length > 0 && (
          <details open={showsClues} onToggle={(event) => setShowsClues(event.currentTarget.open)}>
            <summary>Clues</summary>
            {showsClues && <Clues row={row} onEdit={onEdit} />}
          </details>
        )}
      </div>
    </li>
  );
}

function Clues({ row, onEdit }: Pick<Props, "row" | "onEdit">): JSX.Element {
  return (
    <dl class="clue-list">
      {row.ladder.map((word, at) => (
        <div key={word}>
          <dt>{word}</dt>
          <dd>
            <InPlace
              label={`Clue for ${word}`}
              value={row.clues[at] ?? ""}
              placeholder="Write a clue"
              onChange={(text) => onEdit(clueField(word), text)}
            />
          </dd>
        </div>
      ))}
    </dl>
  );
}
