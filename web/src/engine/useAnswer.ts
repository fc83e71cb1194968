import { useEffect, useState } from "preact/hooks";
import type { ListName } from "../address";
import { messageOf } from "../wording";
import type { Asking } from "./EngineThread";
import { ask, stopWork } from "./threads";

export interface Progress {
  isBusy: boolean;
  error?: string;
  stop: () => void;
  retry: () => void;
}

interface Settled<T> {
  question: Asking<T>;
  attempt: number;
  answer?: T;
  error?: string;
}

/** Asks whenever `question` changes. The last answer stays until the next, or an error, comes. */
export function useAnswer<T>(list: ListName, question: Asking<T>): [T | undefined, Progress] {
  const [attempt, setAttempt] = useState(0);
  const [settled, setSettled] = useState<Settled<T>>();
  useEffect(() => {
    let isWanted = true;
    const settle = (outcome: { answer: T } | { error: string }): void => {
      if (isWanted) setSettled({ question, attempt, ...outcome });
    };
    ask(list, question).then(
      (answer) => settle({ answer }),
      (error: unknown) => settle({ error: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [list, question, attempt]);

  const isBusy = settled?.question !== question || settled.attempt !== attempt;
  const error = isBusy ? undefined : settled.error;
  return [
    settled?.answer,
    { isBusy, error, stop: () => stopWork(list), retry: () => setAttempt(attempt + 1) },
  ];
}
