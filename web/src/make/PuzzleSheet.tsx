import type { ComponentChildren, JSX } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { goTo, replaceAddress } from "../address";
import type { Asking } from "../engine/EngineThread";
import { useAnswer } from "../engine/useAnswer";
import { remedyText } from "../labels";
import { AnswerHeading } from "../ui/AnswerHeading";
import { Box } from "../ui/controls";
import { Notes, Status, type Offering } from "../ui/Status";
import { useStable } from "../ui/useStable";
import { counted } from "../wording";
import { FewWords } from "../words/ListInUse";
import { useOwnList } from "../words/ownList";
import { OWN, sourceName, threadOf } from "../words/source";
import { DELETED, edited, fieldsOf, hasCondition, linkWith, type Order } from "./order";
import { Printout } from "./Printout";
import { PuzzleCard } from "./PuzzleCard";
import { keepSheet } from "./recent";
import { following, sheetOf, type Sheet } from "./sheet";
import { swapAt, swapsText } from "./swaps";

/** Where the label of a control would not say what the press does. */
const PLAIN_REMEDIES: Record<string, (value: string | null) => string> = {
  number: (value) => (value === "1" ? "make that one" : `make those ${value ?? ""}`),
  theme: () => "take any words as ends",
  linked: () => "take any words as ends",
  age: (value) => (value ? `use the words of age ${value}` : "use words of any age"),
};

function offering(order: Order): Offering {
  return (remedy) => {
    const [mended, text] = [following(order, remedy), remedyText(remedy)];
    if (!text) return undefined;
    if (remedy.option === "commonWords") return { text: `${text}, under Words` };
    if (!mended) return hasCondition(order.job, remedy.option) ? { text } : undefined;
    const href = linkWith(order, mended);
    return { text: PLAIN_REMEDIES[remedy.option]?.(remedy.value) ?? text, href };
  };
}

export function PuzzleSheet(props: { order: Order; news: ComponentChildren }): JSX.Element {
  const { order, news } = props;
  const { job, source, conditions, swaps, isUnclued } = order;
  // A new title or clue draws nothing again.
  const draw = useStable({ job, source, conditions, swaps });
  const make = useCallback<Asking<Sheet>>((api) => sheetOf(api, draw), [draw]);
  const [sheet, progress] = useAnswer(threadOf(source), make);
  const edits = useStable(order.edits);
  const sections = useMemo(
    () => edited(sheet?.sections ?? [], edits, isUnclued),
    [sheet, edits, isUnclued],
  );
  const [showsAnswers, setShowsAnswers] = useState("");

  const status = <Status progress={progress} offer={offering(order)} />;
  const listNotes = source === OWN && <OwnListNotes mark={order.mark} />;
  if (!sheet) {
    return (
      <>
        {status}
        {!progress.isBusy && news}
        {listNotes}
      </>
    );
  }

  const rows = sections.flatMap((section) => section.puzzles);
  const originals = sheet.sections.flatMap((section) => section.puzzles);
  const change = (changes: Partial<Order>, move = replaceAddress): void => {
    const next = { ...order, ...changes };
    if (!changes.printing || next.swaps || Object.keys(edits).length > 0) keepSheet(next);
    move("make", fieldsOf(next));
  };
  const swap = (place: number): void => {
    const another = swapAt(place, sheet.shares, sheet.swaps);
    if (another) change({ swaps: swapsText([...sheet.swaps, another]) }, goTo);
  };
  const edit = (field: string, text?: string): void =>
    change({ edits: { ...edits, [field]: text === "" ? DELETED : text } });
  // Another puzzle would lose a spelling word, or its place in a term.
  const canSwap = job !== "spelling" && job !== "own" && !conditions.lesson.includes("-");

  return (
    <>
      <AnswerHeading>{counted(rows.length, rows[0]?.kind ?? "puzzle")}</AnswerHeading>
      <p class="lead">
        {source === OWN
          ? `Par holds over your list, ${sourceName(OWN)}, and no other words.`
          : job !== "own" && `In everyday ${sourceName(source)}.`}
      </p>
      {news}
      {listNotes}
      <Notes notes={sheet.notes} offer={offering(order)} />
      <Printout
        job={job}
        sections={sections}
        printing={order.printing}
        name={["word-ladders", conditions.seed].filter(Boolean).join("-")}
        isStale={progress.isBusy}
        onChange={(printing) => change({ printing })}
      />
      <div class="sheet-head">
        <h2>Check and edit</h2>
        <Box label="Show answers" value={showsAnswers} onChange={setShowsAnswers} />
      </div>
      {status}
      <ol class="puzzles" aria-label="Puzzles" aria-busy={progress.isBusy}>
        {rows.map((row, place) => (
          <PuzzleCard
            key={place}
            source={source}
            place={place + 1}
            row={row}
            original={originals[place] ?? row}
            showsAnswer={showsAnswers !== ""}
            isLastOfItsKind={sheet.exhausted.includes(place)}
            onEdit={edit}
            onSwap={canSwap ? () => swap(place) : undefined}
          />
        ))}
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
