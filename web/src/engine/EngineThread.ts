import { wrap } from "comlink";
import { messageOf } from "../wording";
import { inPageTerms } from "./flags";
import type { Api } from "./worker";

export type Asking<T> = (api: Api) => Promise<T>;

const CRASHED = "The engine could not load, or ran out of memory. Check your connection.";

interface Running {
  worker: Worker;
  api: Api;
  prepared: Promise<unknown>;
}

/** A worker with one word list. It starts when it is asked something, and again after a stop. */
export class EngineThread {
  readonly #prepare: Asking<unknown>;
  readonly #unanswered = new Set<(error: Error) => void>();
  #running: Running | undefined;

  /** `prepare` runs first at every start. */
  constructor(prepare: Asking<unknown> = () => Promise.resolve()) {
    this.#prepare = prepare;
  }

  /** Rejects with a message for the user. */
  ask<T>(question: Asking<T>): Promise<T> {
    const { api, prepared } = (this.#running ??= this.#start());
    return new Promise((resolve, reject) => {
      this.#unanswered.add(reject);
      void prepared
        .then(() => question(api))
        .then(resolve, (error: unknown) => {
          if (isCrash(error)) this.stop(CRASHED);
          else reject(new Error(describe(error)));
        })
        .finally(() => this.#unanswered.delete(reject));
    });
  }

  /** Ends any work at once, and frees the list's memory. */
  stop(why = "Stopped."): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    for (const reject of this.#unanswered) reject(new Error(why));
    this.#unanswered.clear();
  }

  #start(): Running {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("error", () => this.stop(CRASHED));
    const api = wrap<Api>(worker);
    const prepared = this.#prepare(api).catch((error: unknown) => {
      this.stop(describe(error));
      throw error;
    });
    return { worker, api, prepared };
  }
}

/** Errors lose their class on the way from the worker, but keep their name. */
function isCrash(error: unknown): boolean {
  return error instanceof Error && error.name === "RuntimeError";
}

function describe(error: unknown): string {
  return isCrash(error) ? CRASHED : inPageTerms(messageOf(error));
}
