/** The words that a player's game refused. They stay out of every later answer from that list. */

import { useEffect, useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import type { Source } from "../words/source";

const KEY = "wordladder.struck";
const Stored = v.object({
  version: v.literal(1),
  words: v.record(v.string(), v.array(v.string())),
});
type BySource = Record<Source, string[] | undefined>;

/** What storage refused, which then lasts until the page is closed. */
let unsaved: BySource | undefined;

function read(): BySource {
  try {
    return unsaved ?? v.parse(Stored, JSON.parse(localStorage.getItem(KEY) ?? "")).words;
  } catch {
    return {};
  }
}

function write(words: BySource): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, words }));
    unsaved = undefined;
  } catch {
    unsaved = words;
  }
}

export interface Struck {
  words: string[];
  isSaved: boolean;
  set: (word: string, isStruck: boolean) => void;
}

export function useStruck(source: Source): Struck {
  const [all, setAll] = useState(read);
  useEffect(() => {
    const follow = ({ key }: StorageEvent): void => {
      if (key === KEY) setAll(read());
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);

  const set = (word: string, isStruck: boolean): void => {
    const stored = read();
    const others = wordsOf(stored, source).filter((other) => other !== word);
    write({ ...stored, [source]: isStruck ? [...others, word] : others });
    setAll(read());
  };
  const words = useMemo(() => wordsOf(all, source), [all, source]);
  return { words, isSaved: !unsaved, set };
}

/** A link chooses the source, which may then be a name such as `constructor`. */
function wordsOf(all: BySource, source: Source): string[] {
  return (Object.hasOwn(all, source) && all[source]) || [];
}
