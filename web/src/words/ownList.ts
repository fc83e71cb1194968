/** The user's own list. Its file is kept in the browser's storage, where that is allowed. */

import { proxy } from "comlink";
import { createStore, del, get, set, type UseStore } from "idb-keyval";
import * as v from "valibot";
import type { ReadOptions } from "../../generated/full";
import { EngineThread } from "../engine/EngineThread";

const KEY = "own-list";
/** Storage that never answers must not keep the page blank. */
const RESTORE_MILLISECONDS = 2000;

const Kept = v.object({
  version: v.literal(1),
  file: v.file(),
  options: v.object({
    encoding: v.string(),
    format: v.string(),
    column: v.string(),
    skipCapitalized: v.boolean(),
    englishCommon: v.boolean(),
  }),
  report: v.object({
    words: v.number(),
    lengths: v.array(v.number()),
    summary: v.string(),
    notes: v.array(v.string()),
  }),
});

export type ChosenList = v.InferOutput<typeof Kept> & { thread: EngineThread };

let chosen: ChosenList | undefined;
/** The list that is being read. A later choice ends it, or it could finish last and win. */
let unfinished: EngineThread | undefined;

export function ownList(): ChosenList | undefined {
  return chosen;
}

/** Takes up the list of an earlier visit. Its file is not read until a question needs it. */
export async function restoreOwnList(): Promise<void> {
  const restoring = withStorage(async (store) => {
    const kept = v.parse(Kept, await get(KEY, store));
    const thread = new EngineThread((api) =>
      api.readOwnList(
        kept.file,
        kept.options,
        proxy(() => undefined),
      ),
    );
    chosen ??= { ...kept, thread };
  });
  await Promise.race([
    restoring,
    new Promise((resolve) => setTimeout(resolve, RESTORE_MILLISECONDS)),
  ]);
}

export interface Reading {
  /** Tells whether the list could be kept for later visits. On a failure, the list before stays. */
  done: Promise<boolean>;
  stop: () => void;
}

export function readOwnList(
  file: File,
  options: ReadOptions,
  onProgress: (share: number) => void,
): Reading {
  let report: ChosenList["report"];
  const thread = new EngineThread(async (api) => {
    report = await api.readOwnList(file, options, proxy(onProgress));
  });
  unfinished?.stop();
  unfinished = thread;
  const adopt = async (): Promise<boolean> => {
    await thread.ask(() => Promise.resolve());
    unfinished = undefined;
    const kept = { version: 1, file, options, report } as const;
    chosen?.thread.stop();
    chosen = { ...kept, thread };
    return withStorage(async (store) => {
      // First, so that an older list does not come back where this one does not fit.
      await del(KEY, store);
      await set(KEY, kept, store);
    });
  };
  return { done: adopt(), stop: () => thread.stop() };
}

export async function forgetOwnList(): Promise<void> {
  chosen?.thread.stop();
  chosen = undefined;
  await withStorage((store) => del(KEY, store));
}

/** Tells whether it worked: storage may be blocked, full or damaged, and the page goes on without. */
async function withStorage(work: (store: UseStore) => Promise<void>): Promise<boolean> {
  try {
    await work(createStore("wordladder", "lists"));
    return true;
  } catch {
    return false;
  }
}
