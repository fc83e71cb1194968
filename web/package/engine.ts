/** Loads each WebAssembly module when it is first needed, and the word data that it asks for. */

import type * as Full from "../generated/full.js";
import type * as Pdf from "../generated/pdf.js";
import type * as Play from "../generated/play.js";
import { numberOf, type Numbered } from "./arrays.js";
import { isFailure, misuse, WordLadderError } from "./error.js";
import { open, readPart, unreachable } from "./files.js";
import type { ListOptions } from "./types.js";

interface Module {
  default: (from: { module_or_path: Response }) => Promise<unknown>;
  addPart: (part: string, bytes: Uint8Array) => boolean;
  giveList?: (id: number, words: string) => string | undefined;
}

/** Gets the module, and the options as the engine takes them. */
type Question<M, T> = (module: M, options: string) => T;

class Loader<M extends Module> {
  /** Set once it is ready, so that a question need not wait its turn in the event loop. */
  module: M | undefined;
  readonly #file: string;
  readonly #importing: () => Promise<M>;
  readonly #loading = new Map<string, Promise<unknown>>();

  constructor(name: string, importing: () => Promise<M>) {
    this.#file = `${name}_bg.wasm`;
    this.#importing = importing;
  }

  /** Asks until the module has all that the question needs. */
  async ask<T>(question: Question<M, T>, options: ListOptions = {}): Promise<T> {
    const arrays: Numbered[] = [];
    const json = optionsText(options, arrays);
    const module = this.module ?? (await this.#load(this.#file, () => this.#start()));
    for (;;) {
      try {
        return question(module, json);
      } catch (thrown) {
        if (!isFailure(thrown)) throw thrown;
        if (thrown.kind === "refused") throw new WordLadderError(thrown.notices, thrown.exist);
        if (thrown.kind === "needsParts") {
          await Promise.all(thrown.parts.map((part) => this.#addPart(module, part)));
          continue;
        }
        const { words } = arrays.find(({ id }) => id === thrown.id) ?? {};
        if (!words || !module.giveList) throw misuse("words", "give an array of words");
        const skipped = module.giveList(thrown.id, JSON.stringify(words));
        if (skipped) options.onNote?.({ message: skipped, cause: skipped, remedies: [] });
      }
    }
  }

  async #start(): Promise<M> {
    const [module, code] = await Promise.all([this.#importing(), open(this.#file)]);
    await module.default({ module_or_path: code });
    return (this.module = module);
  }

  #addPart(module: M, part: string): Promise<void> {
    return this.#load(`${part}.bin`, async () => {
      if (!module.addPart(part, await readPart(part))) throw new Error("it is another file");
    });
  }

  /** Questions that need one file share its loading. After a failure, the next tries again. */
  #load<T>(file: string, work: () => Promise<T>): Promise<T> {
    const loading =
      this.#loading.get(file) ??
      work().catch((cause: unknown) => {
        this.#loading.delete(file);
        throw unreachable(file, cause);
      });
    this.#loading.set(file, loading);
    return loading as Promise<T>;
  }
}

function optionsText(options: ListOptions, arrays: Numbered[]): string {
  if (typeof options !== "object" || Array.isArray(options)) {
    throw misuse("options", "give an object");
  }
  const named: Record<string, unknown> = { ...options };
  for (const option of ["words", "commonWords"]) {
    if ((named[option] ?? "builtin") === "builtin") continue;
    const array = numberOf(option, named[option]);
    arrays.push(array);
    named[option] = String(array.id);
  }
  if (typeof named.seed === "bigint") named.seed = String(named.seed);
  return JSON.stringify(named);
}

const small = new Loader<typeof Play>("play", () => import("../generated/play.js"));
export const full = new Loader<typeof Full>("full", () => import("../generated/full.js"));
export const printer = new Loader<typeof Pdf>("pdf", () => import("../generated/pdf.js"));

/** A game needs only the small module, and the full one has all of that. */
export function askGame<T>(question: Question<GameModule, T>, options?: ListOptions): Promise<T> {
  return full.module ? full.ask(question, options) : small.ask(question, options);
}

type GameModule = Omit<typeof Play, "default" | "initSync">;
