/** The user's own list, and the reading of a file that may take its place. Both outlive a view. */

import { proxy } from "comlink";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Notice, OwnList, ReadOptions } from "../../generated/full";
import { EngineThread } from "../engine/EngineThread";
import { setbackOf, type Setback } from "../engine/Setback";
import { remedyText } from "../labels";
import { stampOf, writeListFile } from "../store/listFile";
import type { KeptList } from "../store/schema";
import { askToPersist, isSaved, store, stored, storedList } from "../store/store";
import { advice } from "../wording";

/** Storage that never answers must not keep the page blank. */
const RESTORE_MILLISECONDS = 2000;

/** Each file starts from these, since the options of one can misread another in silence. */
const USUAL_OPTIONS: ReadOptions = {
  encoding: "",
  format: "",
  column: "",
  skipCapitalized: false,
  englishCommon: false,
};

type Report = KeptList["report"];

function worded(report: OwnList): Report {
  return { ...report, notes: report.notes.map(withControls) };
}

export function withControls({ cause, remedies }: Notice): string {
  return advice(
    cause,
    remedies.flatMap((remedy) => remedyText(remedy) ?? []),
  );
}

export interface ChosenList {
  file: File;
  options: ReadOptions;
  report: Report;
  thread: EngineThread;
  /** Whether the browser refused to store it. */
  isUnkept?: boolean;
}

/** A file on its way to being the list. Until it is, the list before stays. */
export type Attempt = Pick<ChosenList, "file" | "options" | "thread"> &
  (
    | { stage: "reading"; share: number }
    | { stage: "failed"; setback: Setback }
    | { stage: "asking"; list: ChosenList }
  );

interface State {
  list?: ChosenList;
  attempt?: Attempt;
}

let state: State = {};
const listeners = new Set<(state: State) => void>();

function change(changes: State): void {
  state = { ...state, ...changes };
  for (const listener of listeners) listener(state);
}

export function ownList(): ChosenList | undefined {
  return state.list;
}

export function useOwnList(): State {
  const [shown, setShown] = useState(state);
  useLayoutEffect(() => {
    listeners.add(setShown);
    setShown(state);
    return () => void listeners.delete(setShown);
  }, []);
  return shown;
}

/** Each tab keeps the list that it has, so another may have stored another since. */
function isStored({ file, options }: Pick<ChosenList, "file" | "options">): boolean {
  const { list } = stored();
  const text = (its: ReadOptions): string => JSON.stringify(Object.entries(its).sort());
  return list?.stamp === stampOf(file) && text(list.options) === text(options);
}

/** Takes up the list of an earlier visit. Its file is not read until a question needs it. */
export async function restoreOwnList(): Promise<void> {
  const restoring = storedList().then((kept) => {
    if (!kept || state.list) return;
    const thread: EngineThread = new EngineThread(async (api) => {
      const ignore = proxy(() => undefined);
      const report = worded(await api.readOwnList(kept.file, kept.options, ignore));
      if (state.list?.thread !== thread) return;
      change({ list: { ...state.list, report } });
      if (isStored(kept))
        store(() => ({ list: { stamp: kept.stamp, options: kept.options, report } }));
    });
    change({ list: { ...kept, thread } });
  });
  await Promise.race([
    restoring,
    new Promise((resolve) => setTimeout(resolve, RESTORE_MILLISECONDS)),
  ]);
}

/** Reads a file, and offers it. Any text has some words, so only the user can tell a list. */
export function readOwnList(file: File, options = USUAL_OPTIONS): void {
  let report: Report;
  const thread: EngineThread = new EngineThread(async (api) => {
    report = worded(await api.readOwnList(file, options, proxy(showShare)));
  });
  const reading = { file, options, thread };
  const isCurrent = (): boolean => state.attempt?.thread === thread;
  const showShare = (share: number): void => {
    if (isCurrent() && state.attempt?.stage === "reading") {
      change({ attempt: { ...reading, stage: "reading", share } });
    }
  };

  dropAttempt();
  change({ attempt: { ...reading, stage: "reading", share: 0 } });
  thread
    .ask(() => Promise.resolve())
    .then(
      () => {
        if (!isCurrent()) return;
        change({ attempt: { ...reading, stage: "asking", list: { ...reading, report } } });
      },
      (thrown: unknown) => {
        if (!isCurrent()) return;
        change({ attempt: { ...reading, stage: "failed", setback: setbackOf(thrown) } });
      },
    );
}

/** The list is shown once it is stored, so that a reload cannot lose what the page has shown. */
export async function adopt(list: ChosenList): Promise<void> {
  const { file, options, report } = list;
  const hasFile = await writeListFile(file);
  // Where this one cannot be stored, an older list does not come back in its place.
  if (!hasFile) await writeListFile();
  store(() => ({ list: hasFile ? { stamp: stampOf(file), options, report } : undefined }));
  askToPersist();
  const isUnkept = !hasFile || !isSaved();
  const { list: before, attempt } = state;
  if (before?.thread !== list.thread) before?.thread.stop();
  change({
    list: { ...list, isUnkept },
    attempt: attempt?.thread === list.thread ? undefined : attempt,
  });
}

export function dropAttempt(): void {
  const { attempt } = state;
  change({ attempt: undefined });
  attempt?.thread.stop();
}

export async function forgetOwnList(): Promise<void> {
  const { list } = state;
  if (!list) return;
  if (isStored(list)) {
    await writeListFile();
    store(() => ({ list: undefined }));
  }
  list.thread.stop();
  change({ list: undefined });
}
