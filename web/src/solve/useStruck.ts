/** The words that a player's game refused. They stay out of every later answer from that list. */

import { store, useStored } from "../store/store";
import { useStable } from "../ui/useStable";
import { ownList } from "../words/ownList";
import { OWN, type Source } from "../words/source";

export interface Struck {
  words: string[];
  set: (word: string, isStruck: boolean) => void;
}

export function useStruck(source: Source): Struck {
  const key = (): string =>
    source === OWN ? `own:${ownList()?.report.fingerprint ?? ""}` : source;
  // A link chooses the source, which may then be a name such as `constructor`.
  const wordsOf = (all: Record<string, string[]>): string[] =>
    (Object.hasOwn(all, key()) && all[key()]) || [];

  const set = (word: string, isStruck: boolean): void =>
    store(({ struck }) => {
      const others = wordsOf(struck).filter((other) => other !== word);
      return { struck: { ...struck, [key()]: isStruck ? [...others, word] : others } };
    });
  return { words: useStable(wordsOf(useStored().struck)), set };
}
