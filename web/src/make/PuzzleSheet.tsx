import type { JSX } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import type { Sheet, SheetRequest } from "../../generated/full";
import { goTo, replaceAddress } from "../address";
import type { Asking } from "../engine/EngineThread";
import { useAnswer } from "../engine/useAnswer";
import { AnswerHeading } from "../ui/AnswerHeading";
import { Notes, Status, type Offering } from "../ui/Status";
import { useStable } from "../ui/useStable";
import { counted } from "../wording";
import { FewWords } from "../words/ListInUse";
import { useOwnList } from "../words/ownList";
import { OWN, sourceName, threadOf } from "../words/source";
import { DELETED, edited, fieldsOf, following, requestOf, type Order } from "./order";
import { Printout } from "./Printout";
import { PuzzleCard } from "./PuzzleCard";

interface Props {
  order: Order;
  /** Whether the form was sent with nothing changed. */
  isRepeat: boolean;
}

export function PuzzleSheet({ order, isRepeat }: Props): JSX.Element {
  // A new title or clue draws nothing again.
  const request = useStable<SheetRequest>(requestOf(order));
  const make = useCallback<Asking<Sheet>>((api) => api.make(request), [request]);
  const [sheet, progress] = useAnswer(threadOf(order.source), make);
  const edits = useStable(order.edits);
  const parts = useMemo(() => edited(sheet?.parts ?? [], edits), [sheet, edits]);
  const printing = useStable(order.printing);
  const [showsAnswers, setShowsAnswers] = useState(false);

  const offer: Offering = (remedy) => {
    const [text, href] = following(order, remedy) ?? [];
    return text ? { text, href } : undefined;
  };
  const status = <Status progress={progress} offer={offer} />;
  const listNotes = order.source === OWN && <OwnListNotes mark={order.mark} />;
  if (!sheet) {
    return (
      <>
        {status}
        {listNotes}
      </>
    );
  }

  const rows = parts.flatMap((part) => part.rows);
  const swap = (place: number): void => {
    const swaps = [order.swaps, place].filter(Boolean).join(",");
    goTo("make", fieldsOf({ ...order, swaps }));
  };
  const change = (changes: Partial<Order>): void =>
    replaceAddress("make", fieldsOf({ ...order, ...changes }));
  const edit = (field: string, text: string): void =>
    change({ edits: { ...edits, [field]: text.replace(/\s+/g, " ").trim() || DELETED } });

  return (
    <>
      <AnswerHeading>{counted(rows.length, rows[0]?.isChain ? "chain" : "puzzle")}</AnswerHeading>
      <p class="lead">
        {order.source === OWN
          ? `Par holds over your list, ${sourceName(OWN)}, and no other words.`
          : `In everyday ${sourceName(order.source)}.`}
      </p>
      {isRepeat && (
        <p class="note" role="status">
          Nothing was changed, so these are the same. For others, press “Shuffle”.
        </p>
      )}
      {listNotes}
      <Notes notes={sheet.notes} offer={offer} />
      <Printout
        parts={parts}
        isBook={order.job === "book"}
        printing={printing}
        name={`word-ladders-${order.seed}`}
        isStale={progress.isBusy}
        onChange={(printing) => change({ printing })}
      />
      <div class="sheet-head">
        <h2>Check and edit</h2>
        <label class="checkbox">
          <input
            type="checkbox"
            checked={showsAnswers}
            onChange={() => setShowsAnswers(!showsAnswers)}
          />
          Show answers
        </label>
      </div>
      {status}
      <ol class="puzzles" aria-label="Puzzles" aria-busy={progress.isBusy}>
        {sheet.ends.map(
          (ends, index) =>
            rows[index] && (
              <PuzzleCard
                key={index}
                source={order.source}
                place={index + 1}
                ends={ends}
                row={rows[index]}
                showsAnswer={showsAnswers}
                onEdit={edit}
                // Another puzzle would lose a spelling word.
                onSwap={order.job === "spelling" ? undefined : () => swap(index + 1)}
              />
            ),
        )}
      </ol>
    </>
  );
}

function OwnListNotes({ mark }: { mark: string }): JSX.Element | null {
  const { list } = useOwnList();
  if (!list?.report.fingerprint) return null;
  return (
    <>
      {mark !== list.report.fingerprint && (
        <p class="note" role="status">
          {mark
            ? "This address was made with another word list, so these are not the puzzles that its maker saw. To get those, choose the same file under Words."
            : "This address does not say which list it was made with. With another list, it gives other puzzles."}
        </p>
      )}
      <FewWords list={list} />
    </>
  );
}
