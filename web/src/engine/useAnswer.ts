import { useEffect, useState } from "preact/hooks";
import type { Asking } from "./EngineThread";
import { setbackOf, type Setback } from "./Setback";
import { ask, stopWork, type ThreadName } from "./threads";

export interface Progress {
  isBusy: boolean;
  setback?: Setback;
  stop: () => void;
  retry: () => void;
}

interface Settled<T> {
  question: Asking<T>;
  attempt: number;
  answer?: T;
  setback?: Setback;
}

/** Asks whenever `question` changes. The last answer stays until the next, or a setback, comes. */
export function useAnswer<T>(
  thread: ThreadName,
  question: Asking<T> | undefined,
): [T | undefined, Progress] {
  const [attempt, setAttempt] = useState(0);
  const [settled, setSettled] = useState<Settled<T>>();
  useEffect(() => {
    if (!question) return;
    const interest = new AbortController();
    const settle = (outcome: { answer: T } | { setback: Setback }): void => {
      if (!interest.signal.aborted) setSettled({ question, attempt, ...outcome });
    };
    ask(thread, question, interest.signal).then(
      (answer) => settle({ answer }),
      (thrown: unknown) => settle({ setback: setbackOf(thrown) }),
    );
    return () => interest.abort();
  }, [thread, question, attempt]);

  const isSettled = settled?.question === question && settled?.attempt === attempt;
  return [
    settled?.answer,
    {
      isBusy: question !== undefined && !isSettled,
      setback: isSettled ? settled.setback : undefined,
      stop: () => stopWork(thread),
      retry: () => setAttempt(attempt + 1),
    },
  ];
}
