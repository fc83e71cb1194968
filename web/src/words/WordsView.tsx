import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { linkTo } from "../address";
import { spellingLink } from "../make/jobs";
import { FileButton } from "../ui/FileButton";
import { AttemptReport } from "./AttemptReport";
import { ListInUse } from "./ListInUse";
import { forgetOwnList, readOwnList, useOwnList } from "./ownList";
import { ReadingOptions } from "./ReadingOptions";

export function WordsView(): JSX.Element {
  const { list, attempt } = useOwnList();
  const [forgotten, setForgotten] = useState<string>();
  const subject = attempt ?? list;

  const forget = async (): Promise<void> => {
    await forgetOwnList();
    setForgotten(list?.file.name);
  };

  return (
    <div class="columns">
      <section class="card">
        <h1>Use your own words</h1>
        <p class="lead">In any language. The file is read in this browser, and never leaves it.</p>
        <FileButton label="Choose a file" onFile={readOwnList}>
          <span>or drop it here: text, CSV, a workbook, JSON or a Hunspell dictionary</span>
        </FileButton>
        {attempt && <AttemptReport attempt={attempt} inUse={list} />}
        <div role="status">
          {list && attempt?.stage !== "reading" && (
            <ListInUse list={list} isNew={!attempt} onForget={() => void forget()} />
          )}
          {!subject && forgotten && <p class="note">{forgotten} is forgotten.</p>}
        </div>
      </section>
      {subject ? (
        <section class="panel">
          <h2>How to read it</h2>
          <p>These are for {subject.file.name} only. Most files need none of them.</p>
          <ReadingOptions key={subject.thread} file={subject.file} options={subject.options} />
        </section>
      ) : (
        <section class="panel">
          <h2>You may need no file</h2>
          <p>
            A list takes the place of the dictionary, so it needs thousands of words. For this
            week’s few, <a href={spellingLink()}>type them as spelling words</a>.
          </p>
          <p>
            French, German and Spanish are built into <a href={linkTo("solve")}>Solve</a> and{" "}
            <a href={linkTo("make")}>Make</a>.
          </p>
        </section>
      )}
    </div>
  );
}
