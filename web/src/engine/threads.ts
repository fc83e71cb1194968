/** The workers. A game has its own, so that it never waits for a long run or a large list. */

import type { ListName } from "../address";
import { ownList } from "../words/ownList";
import { EngineThread, type Asking } from "./EngineThread";
import { Setback } from "./Setback";

/** `game` plays with the built-in words, and `english` does all else with them, in any language. */
export type ThreadName = ListName | "game";

const builtIn = { english: new EngineThread(), game: new EngineThread() };

function threadOf(name: ThreadName): EngineThread | undefined {
  return name === "own" ? ownList()?.thread : builtIn[name];
}

export function gameThread(list: ListName): ThreadName {
  return list === "own" ? "own" : "game";
}

export async function ask<T>(
  name: ThreadName,
  question: Asking<T>,
  abandoned?: AbortSignal,
): Promise<T> {
  const thread = threadOf(name);
  if (!thread) {
    throw new Setback(
      "This needs a word list that is not in this browser. Choose the same file under Words.",
    );
  }
  return thread.ask(question, abandoned);
}

export function stopWork(name: ThreadName): void {
  threadOf(name)?.stop();
}
