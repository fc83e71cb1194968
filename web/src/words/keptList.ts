/** The stored copy of the user's list. All tabs share it, and each may be using another list. */

import { createStore, get, promisifyRequest, type UseStore } from "idb-keyval";
import * as v from "valibot";

const KEY = "own-list";

const Kept = v.object({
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
    // The first release stored none of these.
    isDoubtful: v.optional(v.boolean(), false),
    fingerprint: v.optional(v.string(), ""),
    fewWords: v.optional(v.array(v.string()), []),
  }),
});
const Stored = v.object({ version: v.literal(1), ...Kept.entries });

export type KeptList = v.InferOutput<typeof Kept>;

function recordOf({ file, options, report }: KeptList): v.InferOutput<typeof Stored> {
  return { version: 1, file, options, report };
}

export async function restore(): Promise<KeptList | undefined> {
  let kept: KeptList | undefined;
  await withStorage(async (store) => (kept = v.parse(Stored, await get(KEY, store))));
  return kept;
}

/** Tells whether it worked. Where it did not, an older list does not come back in its place. */
export async function keep(list: KeptList): Promise<boolean> {
  await write((lists) => lists.delete(KEY));
  return write((lists) => lists.put(recordOf(list), KEY));
}

export function keepReport(list: KeptList): Promise<boolean> {
  return writeIfStored(list, (lists) => lists.put(recordOf(list), KEY));
}

export function forget(list: KeptList): Promise<boolean> {
  return writeIfStored(list, (lists) => lists.delete(KEY));
}

/** Leaves alone a list that another tab has stored since. */
function writeIfStored(list: KeptList, work: (lists: IDBObjectStore) => void): Promise<boolean> {
  const identity = ({ file, options }: KeptList): string =>
    JSON.stringify([file.name, file.size, file.lastModified, Object.entries(options).sort()]);
  return write((lists) => {
    const request = lists.get(KEY);
    request.onsuccess = () => {
      const stored = v.safeParse(Stored, request.result);
      if (stored.success && identity(stored.output) === identity(list)) work(lists);
    };
  });
}

function write(work: (lists: IDBObjectStore) => void): Promise<boolean> {
  return withStorage((store) =>
    store("readwrite", (lists) => {
      work(lists);
      return promisifyRequest(lists.transaction);
    }),
  );
}

/** Tells whether it worked: storage may be blocked, full or damaged, and the page goes on without. */
async function withStorage(work: (store: UseStore) => Promise<unknown>): Promise<boolean> {
  try {
    await work(createStore("wordladder", "lists"));
    return true;
  } catch {
    return false;
  }
}
