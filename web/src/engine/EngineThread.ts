import { wrap } from "comlink";
import { isRefusal, Setback, setbackOf, STOPPED, UNREACHABLE } from "./Setback";
import type { Api } from "./worker";

export type Asking<T> = (api: Api) => Promise<T>;

/** Work that nobody waits for may go on this long, since a new worker costs about as much. */
const GRACE_MILLISECONDS = 500;

interface Running {
  worker: Worker;
  api: Api;
  prepared: Promise<unknown>;
}

interface Job {
  send: (running: Running) => void;
  reject: (why: Setback) => void;
}

/** A worker with one word list. It starts when it is asked something, and again after a stop. */
export class EngineThread {
  readonly #prepare: Asking<unknown>;
  readonly #unanswered = new Set<Job>();
  #running: Running | undefined;

  /** `prepare` runs first at every start. */
  constructor(prepare: Asking<unknown> = () => Promise.resolve()) {
    this.#prepare = prepare;
  }

  /** Rejects with a `Setback`. Once `abandoned` aborts, the question holds up no other. */
  ask<T>(question: Asking<T>, abandoned?: AbortSignal): Promise<T> {
    return new Promise((resolve, reject) => {
      const send = ({ api, prepared }: Running): void =>
        void prepared
          .then(() => question(api))
          .then(resolve, (thrown: unknown) => {
            // After any other failure, a worker cannot be trusted to go on.
            const isNo = isRefusal(thrown) || (thrown instanceof Setback && !thrown.canRetry);
            if (isNo) reject(setbackOf(thrown));
            else if (this.#running?.api === api) this.stop(setbackOf(thrown));
          })
          .finally(() => this.#unanswered.delete(job));
      const job = { send, reject };
      this.#unanswered.add(job);
      abandoned?.addEventListener("abort", () => void this.#abandon(job));
      send((this.#running ??= this.#start()));
    });
  }

  /** Ends any work at once, and frees the list's memory. */
  stop(why = STOPPED): void {
    this.#terminate();
    for (const { reject } of this.#unanswered) reject(why);
    this.#unanswered.clear();
  }

  /** A search cannot be interrupted, so the other questions move to a new worker. */
  async #abandon(job: Job): Promise<void> {
    await this.#running?.prepared.catch(() => undefined);
    await new Promise((resolve) => setTimeout(resolve, GRACE_MILLISECONDS));
    if (!this.#unanswered.delete(job)) return;
    job.reject(STOPPED);
    this.#terminate();
    for (const { send } of this.#unanswered) send((this.#running ??= this.#start()));
  }

  #terminate(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
  }

  #start(): Running {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("error", () => this.stop(UNREACHABLE));
    const api = wrap<Api>(worker);
    const prepared = this.#prepare(api).catch((thrown: unknown) => {
      this.stop(setbackOf(thrown));
      throw thrown;
    });
    return { worker, api, prepared };
  }
}
