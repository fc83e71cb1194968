import type { JSX } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { linkTo } from "../address";
import { setbackOf } from "../engine/Setback";
import { Form, valuesOf } from "../ui/fields";
import { Notes, Problem } from "../ui/Status";
import { counted, sentence } from "../wording";
import { forgetOwnList, ownList, readOwnList, type ChosenList, type Reading } from "./ownList";
import { ReadingOptions, readOptionsOf } from "./ReadingOptions";

type Stage =
  | { kind: "idle"; isUnkept?: boolean }
  | { kind: "reading"; share: number }
  | { kind: "failed"; why: string };

export function WordsView({ dropped }: { dropped?: File }): JSX.Element {
  const list = ownList();
  const [initialOptions] = useState(list?.options);
  const [file, setFile] = useState(list?.file);
  const [stage, setStage] = useState<Stage>({ kind: "idle" });
  const form = useRef<HTMLFormElement>(null);
  const reading = useRef<Reading | undefined>(undefined);

  const read = useCallback((file: File | undefined): void => {
    if (!file || !form.current) return;
    const report = (stage: Stage): void => {
      if (reading.current === started) setStage(stage);
    };
    const finish = (stage: Stage): void => {
      report(stage);
      if (reading.current === started) reading.current = undefined;
    };
    const started = readOwnList(file, readOptionsOf(valuesOf(form.current)), (share) =>
      report({ kind: "reading", share }),
    );
    reading.current = started;
    setFile(file);
    setStage({ kind: "reading", share: 0 });
    started.done.then(
      (isKept) => finish({ kind: "idle", isUnkept: !isKept }),
      (error: unknown) => finish({ kind: "failed", why: setbackOf(error).message }),
    );
  }, []);
  useEffect(() => read(dropped), [read, dropped]);

  const forget = async (): Promise<void> => {
    await forgetOwnList();
    setFile(undefined);
    setStage({ kind: "idle" });
  };

  return (
    <div class="columns">
      <section class="card">
        <h1>Use your own words</h1>
        <p class="lead">In any language. The file is read in this browser, and never leaves it.</p>
        <label class="drop-zone">
          <input
            type="file"
            class="spoken"
            onChange={({ currentTarget: input }) => {
              read(input.files?.[0]);
              // Or choosing the same file again, once it is mended, would be no change.
              input.value = "";
            }}
          />
          <span class="button primary">Choose a file</span>
          <span>or drop it here: text, CSV, JSON or a Hunspell dictionary, gzipped or not</span>
        </label>
        {stage.kind === "reading" && (
          <div class="reading">
            <label>
              Reading {file?.name}…<progress value={stage.share} />
            </label>
            <button type="button" class="button" onClick={() => reading.current?.stop()}>
              Stop
            </button>
          </div>
        )}
        {stage.kind === "failed" && (
          <Problem>
            <b>{file?.name}</b>: {stage.why}
          </Problem>
        )}
        <div role="status">
          {list && stage.kind !== "reading" && (
            <ListInUse
              list={list}
              isUnkept={stage.kind === "idle" && stage.isUnkept}
              onForget={() => void forget()}
            />
          )}
        </div>
      </section>
      <section class="panel">
        <h2>How to read it</h2>
        <p>Most files need none of this.</p>
        <Form formRef={form} onSend={() => read(file)}>
          <ReadingOptions initial={initialOptions} />
          <button class="button" disabled={!file}>
            Read it again
          </button>
        </Form>
      </section>
    </div>
  );
}

interface InUseProps {
  list: ChosenList;
  isUnkept?: boolean;
  onForget: () => void;
}

function ListInUse({ list: { file, report }, isUnkept, onForget }: InUseProps): JSX.Element {
  return (
    <div class="list-in-use">
      <p class="eyebrow">Your list · {counted(report.words, "word")}</p>
      <h2>{file.name}</h2>
      <p>{sentence(report.summary)}</p>
      <Notes notes={report.notes} />
      {isUnkept && (
        <p class="note">
          This browser would not store the list, so choose it again after a reload.
        </p>
      )}
      <p>Play, Solve and Make now offer it beside English. Today’s puzzle stays in English.</p>
      <div class="actions">
        <a class="button" href={linkTo("solve")}>
          Solve
        </a>
        <a class="button" href={linkTo("make")}>
          Make
        </a>
        <button type="button" class="button" onClick={onForget}>
          Forget it
        </button>
      </div>
    </div>
  );
}
