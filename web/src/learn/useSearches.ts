import { useCallback, useState } from "preact/hooks";
import type { Lesson, Search } from "../../generated/full";
import type { Asking } from "../engine/EngineThread";
import { useAnswer, type Progress } from "../engine/useAnswer";
import { METHODS } from "./methods";

export type Searches = Record<string, Search | undefined>;

/** The searches by method, as they arrive: the quick ones first, since a slow one takes seconds. */
export function useSearches(lesson: Lesson): [Searches, Progress] {
  const [searches, setSearches] = useState<Searches>({});
  const searchAll = useCallback<Asking<void>>(
    async (api) => {
      for (const { name } of METHODS.toReversed()) {
        const search = await api.search(lesson, name);
        setSearches((earlier) => ({ ...earlier, [name]: search }));
      }
    },
    [lesson],
  );
  return [searches, useAnswer("english", searchAll)[1]];
}
