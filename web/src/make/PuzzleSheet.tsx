import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { Sheet, SheetRequest } from "../../generated/full";
import { goTo, type ListName } from "../address";
import type { Asking } from "../engine/EngineThread";
import { useAnswer } from "../engine/useAnswer";
import { AnswerHeading } from "../ui/AnswerHeading";
import { Notes, Status } from "../ui/Status";
import { counted } from "../wording";
import { Downloads } from "./Downloads";
import { PuzzleCard } from "./PuzzleCard";

interface Props {
  list: ListName;
  request: Required<SheetRequest>;
}

export function PuzzleSheet({ list, request }: Props): JSX.Element {
  const make = useCallback<Asking<Sheet>>((api) => api.make(request), [request]);
  const [sheet, progress] = useAnswer(list, make);
  const [showsAnswers, setShowsAnswers] = useState(false);
  if (!sheet) return <Status progress={progress} />;

  const swap = (place: number): void => {
    const swaps = [request.swaps, place].filter(Boolean).join(",");
    goTo("make", { ...request, swaps, list });
  };

  return (
    <>
      <div class="sheet-head">
        <AnswerHeading key={JSON.stringify({ ...request, swaps: "" })}>
          {counted(sheet.puzzles.length, "puzzle")}
        </AnswerHeading>
        <label class="checkbox">
          <input
            type="checkbox"
            checked={showsAnswers}
            onChange={() => setShowsAnswers(!showsAnswers)}
          />
          Show answers
        </label>
      </div>
      <Notes notes={sheet.notes} />
      <ol class="puzzles" aria-label="Puzzles" aria-busy={progress.isBusy}>
        {sheet.puzzles.map((puzzle, index) => (
          <PuzzleCard
            key={index}
            list={list}
            place={index + 1}
            puzzle={puzzle}
            showsAnswer={showsAnswers}
            onSwap={() => swap(index + 1)}
          />
        ))}
      </ol>
      <Status progress={progress} />
      <Downloads
        list={list}
        sheet={sheet}
        name={`word-ladders-${request.seed}`}
        isStale={progress.isBusy}
      />
    </>
  );
}
