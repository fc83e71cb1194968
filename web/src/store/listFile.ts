/** The file of the user's list. IndexedDB may be blocked or full, and the page goes on without. */

import { createStore, del, get, set, type UseStore } from "idb-keyval";

const KEY = "own-list";
const files = (): UseStore => createStore("wordladder", "lists");

/** In a private window, WebKit stores bytes and no files. */
interface Copy {
  bytes: ArrayBuffer;
  name: string;
  lastModified: number;
}

async function writeCopy(file: File): Promise<void> {
  const { name, lastModified } = file;
  await set(KEY, { bytes: await file.arrayBuffer(), name, lastModified } satisfies Copy, files());
}

export function stampOf({ name, size, lastModified }: File): string {
  return JSON.stringify([name, size, lastModified]);
}

export async function readListFile(): Promise<{ file: File } | undefined> {
  try {
    const kept = await get<{ file?: unknown } | Copy>(KEY, files());
    if (kept && "bytes" in kept) return { file: new File([kept.bytes], kept.name, kept) };
    return kept?.file instanceof File ? { ...kept, file: kept.file } : undefined;
  } catch {
    return undefined;
  }
}

/** Tells whether it worked. With no file, it deletes the one that is there. */
export async function writeListFile(file?: File): Promise<boolean> {
  try {
    await (file ? set(KEY, { file }, files()).catch(() => writeCopy(file)) : del(KEY, files()));
    return true;
  } catch {
    return false;
  }
}
