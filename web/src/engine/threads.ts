/** Each list has a worker, so that today's puzzle never waits for a large list of the user's. */

import type { ListName } from "../address";
import { ownList } from "../words/ownList";
import { EngineThread, type Asking } from "./EngineThread";

const english = new EngineThread();

function threadOf(list: ListName): EngineThread | undefined {
  return list === "own" ? ownList()?.thread : english;
}

export async function ask<T>(list: ListName, question: Asking<T>): Promise<T> {
  const thread = threadOf(list);
  if (!thread)
    throw new Error(
      "This was made with someone’s own word list. Choose the same file under Words.",
    );
  return thread.ask(question);
}

export function stopWork(list: ListName): void {
  threadOf(list)?.stop();
}
