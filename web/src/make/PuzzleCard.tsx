import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Puzzle } from "../../package/types";
import { linkTo } from "../address";
import { InPlace } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { lettersOf } from "../ui/letters";
import { Tiles } from "../ui/Tiles";
import { counted } from "../wording";
import { ENGLISH, OWN, threadOf, type Source } from "../words/source";
import { captionField, clueField } from "./order";

interface Props {
  source: Source;
  place: number;
  row: Puzzle;
  /** As it was before any edit. */
  original: Puzzle;
  showsAnswer: boolean;
  /** Whether a swap found no puzzle to take its place. */
  isLastOfItsKind: boolean;
  /** With no text, the usual one comes back. */
  onEdit: (field: string, text?: string) => void;
  onSwap?: () => void;
}

export function PuzzleCard(props: Props): JSX.Element {
  const { source, place, row, original, showsAnswer, isLastOfItsKind, onEdit, onSwap } = props;
  const [from, to] = [lettersOf(row.from), lettersOf(row.to)];
  const isChain = row.kind === "chain";
  const name = `${row.from} to ${row.to}`;
  // A long run has thousands of clues, so only those that are opened are drawn.
  const [showsClues, setShowsClues] = useState(place === 1);
  // Play has one language and one kind of step, and counts par.
  const isPlayable = [ENGLISH, OWN].includes(source) && !row.moves && !row.language && !isChain;
  const letters = Math.max(from.length, to.length);

  return (
    <li class="puzzle" style={{ "--letters": letters }}>
      <span class="place" aria-hidden="true">
        {place}
      </span>
      <h3 class="ends end">
        <span class="spoken" aria-live="polite">
          {name}
        </span>
        <Tiles letters={from} />
        <Icon name="arrow" />
        <Tiles letters={to} />
      </h3>
      <p class="facts">
        {counted(row.ladder.length - 1, "step")}
        {row.par_over && " in common words"}
        {[row.difficulty, row.date, row.lesson].map((fact) => fact && ` · ${fact}`)}
      </p>
      <div class="actions">
        {isPlayable && (
          <a
            class="button quiet"
            href={linkTo("play", { from: row.from, to: row.to, list: threadOf(source) })}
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
      {isLastOfItsKind && (
        <p class="note" role="status">
          No other puzzle meets these conditions, so there is none to swap in.
        </p>
      )}
      {(showsAnswer || isChain) && (
        <p class="answer" dir="auto">
          {row.ladder.join(" › ")}
        </p>
      )}
      <div class="wording">
        <Wording
          label={`Caption of ${name}`}
          texts={[row.caption, original.caption]}
          placeholder="Add a caption"
          onEdit={(text) => onEdit(captionField(row), text)}
        />
        {row.clues && (
          <details open={showsClues} onToggle={(event) => setShowsClues(event.currentTarget.open)}>
            <summary>Clues</summary>
            {showsClues && <Clues {...props} />}
          </details>
        )}
      </div>
    </li>
  );
}

function Clues({ row, original, onEdit }: Props): JSX.Element {
  return (
    <dl class="clue-list">
      {row.ladder.map((word, at) => (
        <div key={word}>
          <dt>{word}</dt>
          <dd>
            <Wording
              label={`Clue for ${word}`}
              texts={[row.clues?.[at], original.clues?.[at]]}
              placeholder="Write a clue"
              onEdit={(text) => onEdit(clueField(word), text)}
            />
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface WordingProps {
  label: string;
  /** As it is now, and as it was. */
  texts: (string | null | undefined)[];
  placeholder: string;
  onEdit: (text?: string) => void;
}

function Wording({ label, texts: [now, was], placeholder, onEdit }: WordingProps): JSX.Element {
  return (
    <div class="reworded">
      <InPlace label={label} value={now ?? ""} placeholder={placeholder} onChange={onEdit} />
      {was && was !== now && (
        <button
          type="button"
          class="button quiet"
          aria-label={`Restore: ${label}`}
          onClick={() => onEdit()}
        >
          Restore
        </button>
      )}
    </div>
  );
}
