/** The caller's lists of words. Each crosses into the engine once, and then goes by its number. */

import { misuse } from "./error.js";

export interface Numbered {
  id: number;
  /** As it was when it got its number. */
  words: readonly string[];
}

const numbered = new WeakMap<object, Numbered>();
let lastId = 0;

export function numberOf(option: string, words: unknown): Numbered {
  if (!Array.isArray(words)) throw misuse(option, "give an array of words");
  const known = numbered.get(words);
  // An array may have changed since, unless it is frozen.
  if (known && (known.words === words || isSame(known.words, words))) return known;
  if (!words.every((word) => typeof word === "string")) throw misuse(option, "a word is a string");
  const latest = { id: ++lastId, words: Object.isFrozen(words) ? words : [...words] };
  numbered.set(words, latest);
  return latest;
}

function isSame(before: readonly unknown[], now: readonly unknown[]): boolean {
  if (before.length !== now.length) return false;
  for (let at = 0; at < now.length; at++) if (before[at] !== now[at]) return false;
  return true;
}
