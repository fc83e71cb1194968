/** Runs the engine off the page's thread, and fetches the words that it asks for. */

import { expose } from "comlink";
import loadEnglish, { Engine } from "../../generated/engine";
import type {
  Answer,
  Board,
  Failure,
  Game,
  Hint,
  Question,
  Sheet,
  SheetRequest,
  Turn,
} from "../../generated/engine";
import type { Engine as ReadingEngine, OwnList, ReadOptions } from "../../generated/own_list";
import type { PrintJob } from "../../generated/pdf";
import { ENGLISH_LENGTHS, fetchSection } from "./sections";

type AnyEngine = Engine | ReadingEngine;

const lengths = Uint32Array.from(ENGLISH_LENGTHS);

/** The small engine, unless the first thing asked is to read a list. */
let loading: Promise<AnyEngine> | undefined;

/** A worker remembers that a module failed to load, so the page must start another to try again. */
function asCrash(cause: unknown): never {
  throw new WebAssembly.RuntimeError(String(cause));
}

async function load<Module extends { default: () => Promise<unknown> }>(
  importing: Promise<Module>,
): Promise<Module> {
  const module = await importing.catch(asCrash);
  await module.default().catch(asCrash);
  return module;
}

async function run<T>(question: (engine: AnyEngine) => T): Promise<T> {
  loading ??= loadEnglish().then(() => new Engine(lengths), asCrash);
  const engine = await loading;
  try {
    return question(engine);
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const failure = thrown as Failure;
    if (failure.kind === "refused") throw new Error(failure.message, { cause: thrown });
    await Promise.all(
      failure.lengths.map(async (length) => {
        const section = await fetchSection(length);
        await run(() => engine.addSection(length, section));
      }),
    );
    return run(question);
  }
}

async function readOwnList(
  file: File,
  options: ReadOptions,
  onProgress: (share: number) => void,
): Promise<OwnList> {
  const reader = await load(import("../../generated/own_list"));
  const engine = new reader.Engine(lengths);
  loading = Promise.resolve(engine);
  let offset = 0;
  const next = (bytes: number): Uint8Array => {
    const piece = new FileReaderSync().readAsArrayBuffer(file.slice(offset, offset + bytes));
    offset += piece.byteLength;
    onProgress(offset / Math.max(file.size, 1));
    return new Uint8Array(piece);
  };
  return run(() => reader.readOwnList(engine, { name: file.name, size: file.size, next }, options));
}

async function worksheet(job: PrintJob): Promise<Uint8Array<ArrayBuffer>> {
  const pdf = await load(import("../../generated/pdf"));
  return new Uint8Array(pdf.worksheet(job));
}

const api = {
  open: (game: Game): Promise<Board> => run((engine) => engine.open(game)),
  play: (game: Game, typed: string): Promise<Turn> => run((engine) => engine.play(game, typed)),
  hint: (game: Game): Promise<Hint> => run((engine) => engine.hint(game)),
  draw: (length: number, difficulty: string, seed: string): Promise<Game> =>
    run((engine) => engine.draw(length, difficulty, seed)),
  solve: (question: Question): Promise<Answer> => run((engine) => engine.solve(question)),
  make: (request: SheetRequest): Promise<Sheet> => run((engine) => engine.make(request)),
  wordDataVersion: (): Promise<string> => run((engine) => engine.wordDataVersion()),
  readOwnList,
  worksheet,
};

export type Api = typeof api;

expose(api);
