/** The one record that the page keeps in the browser. All tabs share it. */

import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { readListFile, stampOf } from "./listFile";
import { isLater, Stored, type KeptList } from "./schema";
import { fromVersion1, OLD_KEYS, withListOfVersion1 } from "./version1";

const KEY = "wordladder";

/** What the browser would not take. It lasts as long as the page. */
let unsaved: Stored | undefined;
let parsed: { text: string; record: Stored } | undefined;
const watchers = new Set<() => void>();
const tellWatchers = (): void => watchers.forEach((watcher) => watcher());
addEventListener("storage", tellWatchers);

/** The same object, until the record changes. */
export function stored(): Stored {
  if (unsaved) return unsaved;
  const text = textAt(KEY) ?? OLD_KEYS.map(textAt).join();
  if (parsed?.text !== text) {
    const { success, output } = v.safeParse(Stored, recordAt(KEY));
    parsed = { text, record: success ? output : fromVersion1(OLD_KEYS.map(recordAt)) };
  }
  return parsed.record;
}

export function store(change: (before: Stored) => Partial<Stored>): void {
  const before = stored();
  const record = { ...before, ...change(before) };
  // What a later release wrote is not this one's to overwrite.
  unsaved = !isLater(recordAt(KEY)) && write(record) ? undefined : record;
  tellWatchers();
}

/** Asks the browser not to clear the store. Firefox asks the user, so this waits for a reason. */
export function askToPersist(): void {
  if ("storage" in navigator) navigator.storage.persist().catch(() => undefined);
}

export function isSaved(): boolean {
  return !unsaved;
}

/** Calls back after a change, in this tab or another. Returns the way to end that. */
export function watchStore(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

export function useStored(): Stored {
  const [record, setRecord] = useState(stored);
  useLayoutEffect(() => watchStore(() => setRecord(stored())), []);
  return record;
}

/** The list of an earlier visit, with its file. */
export async function storedList(): Promise<(KeptList & { file: File }) | undefined> {
  const kept = await readListFile();
  if (!kept) return undefined;
  if (!stored().list) store((before) => withListOfVersion1(before, kept));
  const { list } = stored();
  return list?.stamp === stampOf(kept.file) ? { ...list, file: kept.file } : undefined;
}

function textAt(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function recordAt(key: string): unknown {
  try {
    return JSON.parse(textAt(key) ?? "null");
  } catch {
    return null;
  }
}

function write(record: Stored): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify(record));
    for (const key of OLD_KEYS) localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}
