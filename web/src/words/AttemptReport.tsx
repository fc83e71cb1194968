import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Notes, Problem } from "../ui/Status";
import { counted, sentence } from "../wording";
import {
  adopt,
  dropAttempt,
  readOwnList,
  type Attempt,
  withControls,
  type ChosenList,
} from "./ownList";

interface Props {
  attempt: Attempt;
  /** The list that the file would replace. */
  inUse?: ChosenList;
}

/** How the reading of a file stands. */
export function AttemptReport({ attempt, inUse }: Props): JSX.Element {
  const { file, options, thread } = attempt;
  if (attempt.stage === "asking") return <Offer list={attempt.list} inUse={inUse} />;
  if (attempt.stage === "reading") {
    return (
      <div class="reading">
        <label>
          Reading {file.name}…<progress ref={bringIntoView} value={attempt.share} />
        </label>
        <button type="button" class="button" onClick={() => thread.stop()}>
          Stop
        </button>
      </div>
    );
  }
  const remedies = attempt.setback.notices.flatMap((notice) => notice.remedies);
  const encoding = remedies.find(({ option }) => option === "encoding")?.value;
  return (
    <Problem>
      <p>
        <b>{file.name}</b>: {attempt.setback.notices.map(withControls).join("\n")}
      </p>
      {encoding && (
        <p class="actions remedies">
          <button
            type="button"
            class="button"
            onClick={() => readOwnList(file, { ...options, encoding })}
          >
            Read it as {encoding}
          </button>
        </p>
      )}
    </Problem>
  );
}

function bringIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function Offer({ list, inUse }: { list: ChosenList; inUse?: ChosenList }): JSX.Element {
  const { file, report } = list;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.focus(), []);
  const isUnlikely = report.words * 2 < (inUse?.report.words ?? 0);
  const question = `Use ${file.name}?`;
  return (
    <div ref={box} class="offer" role="alertdialog" aria-label={question} tabIndex={-1}>
      <h2>{question}</h2>
      <p>{sentence(report.summary)}</p>
      <p class="sample-words" dir="auto" translate={false}>
        {report.sample.join(", ")}
        {report.words > report.sample.length && " …"}
      </p>
      <Notes notes={report.notes} />
      {inUse && (
        <p>
          It would take the place of {inUse.file.name}, which has{" "}
          {counted(inUse.report.words, "word")}.
        </p>
      )}
      <div class="actions">
        <button
          type="button"
          class={isUnlikely ? "button" : "button primary"}
          onClick={() => void adopt(list)}
        >
          Use its {counted(report.words, "word")}
        </button>
        <button type="button" class="button" onClick={dropAttempt}>
          {inUse ? "Keep my list" : "Leave it"}
        </button>
      </div>
    </div>
  );
}
