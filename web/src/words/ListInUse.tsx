import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { linkTo } from "../address";
import type { Asking } from "../engine/EngineThread";
import { useAnswer } from "../engine/useAnswer";
import { spellingLink } from "../make/jobs";
import { Notes, Status } from "../ui/Status";
import { counted, sentence } from "../wording";
import type { ChosenList } from "./ownList";

interface Props {
  list: ChosenList;
  /** Whether this is the latest news of the view. */
  isNew: boolean;
  onForget: () => void;
}

/** Any question makes a stored list's file be read, which renews its report. */
const READ: Asking<unknown> = () => Promise.resolve();

export function ListInUse({ list, isNew, onForget }: Props): JSX.Element {
  const { file, report, thread } = list;
  // The first release's notes name flags of the command line.
  const isOutdated = report.fingerprint === "";
  const [, progress] = useAnswer("own", isOutdated ? READ : undefined);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isNew) box.current?.scrollIntoView({ block: "nearest" });
  }, [isNew, thread]);

  return (
    <div ref={box} class="list-in-use">
      <p class="eyebrow">Your list · {counted(report.words, "word")}</p>
      <h2>{file.name}</h2>
      <p>{sentence(report.summary)}</p>
      {isOutdated ? <Status progress={progress} /> : <Notes notes={report.notes} />}
      {list.isUnkept && (
        <p class="note">
          This browser would not store the list, so choose it again after a reload.
        </p>
      )}
      <FewWords list={list} />
      <p>Play, Solve and Make now offer it beside English. Today’s puzzle stays in English.</p>
      <div class="actions">
        <a class="button" href={linkTo("solve")}>
          Solve
        </a>
        <a class="button" href={linkTo("make", { list: "own" })}>
          Make
        </a>
        <button type="button" class="button" onClick={onForget}>
          Forget it
        </button>
      </div>
    </div>
  );
}

/** A short list is more likely a class's spelling words than a dictionary. */
export function FewWords({ list: { report } }: { list: ChosenList }): JSX.Element | null {
  if (report.fewWords.length === 0) return null;
  return (
    <div class="note">
      <p>
        With this list, ladders and par use these {counted(report.words, "word")} and no others. To
        practise them among everyday words:
      </p>
      <p class="actions remedies">
        <a class="button" href={spellingLink(report.fewWords)}>
          Use them as spelling words
        </a>
      </p>
    </div>
  );
}
