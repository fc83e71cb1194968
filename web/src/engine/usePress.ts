import { useEffect, useRef, useState } from "preact/hooks";
import type { Asking } from "./EngineThread";
import { setbackOf } from "./Setback";
import { ask, stopWork, type ThreadName } from "./threads";
import type { Progress } from "./useAnswer";

type Press = <T>(thread: ThreadName, question: Asking<T>, then: (answer: T) => void) => void;

const IDLE: Progress = { isBusy: false, stop: () => undefined, retry: () => undefined };

/** For work that a button starts. Another press, or leaving the view, abandons it. */
export function usePress(): [Press, Progress] {
  const [progress, setProgress] = useState(IDLE);
  const latest = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => latest.current?.abort(), []);

  const press: Press = (thread, question, then) => {
    latest.current?.abort();
    const { signal } = (latest.current = new AbortController());
    const controls = { stop: () => stopWork(thread), retry: () => press(thread, question, then) };
    setProgress({ ...controls, isBusy: true });
    ask(thread, question, signal).then(
      (answer) => {
        if (signal.aborted) return;
        setProgress(IDLE);
        then(answer);
      },
      (thrown: unknown) => {
        if (!signal.aborted)
          setProgress({ ...controls, isBusy: false, setback: setbackOf(thrown) });
      },
    );
  };
  return [press, progress];
}
