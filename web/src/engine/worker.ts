/** Runs the engine off the page's thread, and fetches the code and the words that it needs. */

import { expose } from "comlink";
import type * as Full from "../../generated/full";
import type * as Pdf from "../../generated/pdf";
import type * as Play from "../../generated/play";
import { fetchPart } from "./parts";

interface Module {
  default: () => Promise<unknown>;
  addPart: (part: string, bytes: Uint8Array) => boolean;
}

/** A worker remembers that a module failed to load, so the page starts another to try again. */
function unreachable(): never {
  throw Object.assign(new Error(), { name: "NetworkError" });
}

async function load<M extends Module>(importing: Promise<M>): Promise<M> {
  const module = await importing.catch(unreachable);
  await module.default().catch(unreachable);
  return module;
}

/** Asks until the module has all the word data that the question needs. */
async function run<T>(module: Module, question: () => T): Promise<T> {
  try {
    return question();
  } catch (thrown) {
    const failure = thrown as Full.Failure;
    if (failure.kind !== "needsParts") throw thrown;
    const add = async (part: string): Promise<void> => {
      const bytes = await fetchPart(part);
      if (!bytes || !module.addPart(part, bytes)) unreachable();
    };
    await Promise.all(failure.parts.map(add));
    return run(module, question);
  }
}

type Started<Engine> = Promise<[Module, Engine]>;
let full: Started<Full.Engine> | undefined;
let small: Started<Play.Engine> | undefined;

async function askFull<T>(question: (engine: Full.Engine) => T): Promise<T> {
  full ??= load(import("../../generated/full")).then((module) => [module, new module.Engine()]);
  const [module, engine] = await full;
  return run(module, () => question(engine));
}

/** A game needs only the small module, unless this worker has the full one, with a user's list. */
async function askGame<T>(question: (engine: Play.Engine) => T): Promise<T> {
  if (full) return askFull(question);
  small ??= load(import("../../generated/play")).then((module) => [module, new module.Engine()]);
  const [module, engine] = await small;
  return run(module, () => question(engine));
}

function readOwnList(
  file: File,
  options: Full.ReadOptions,
  onProgress: (share: number) => void,
): Promise<Full.OwnList> {
  return askFull((engine) => {
    let offset = 0;
    const next = (bytes: number): Uint8Array => {
      const piece = new FileReaderSync().readAsArrayBuffer(file.slice(offset, offset + bytes));
      offset += piece.byteLength;
      onProgress(offset / Math.max(file.size, 1));
      return new Uint8Array(piece);
    };
    return engine.readOwnList({ name: file.name, size: file.size, next }, options);
  });
}

let printer: Promise<typeof Pdf> | undefined;

async function askPrinter<T>(question: (printer: typeof Pdf) => T): Promise<T> {
  const module = await (printer ??= load(import("../../generated/pdf")));
  return run(module, () => question(module));
}

const api = {
  open: (game: Play.Game) => askGame((engine) => engine.open(game)),
  play: (game: Play.Game, typed: string) => askGame((engine) => engine.play(game, typed)),
  hint: (game: Play.Game) => askGame((engine) => engine.hint(game)),
  clues: (game: Play.Game) => askGame((engine) => engine.clues(game)),
  caption: (from: string, to: string) => askGame((engine) => engine.caption(from, to)),
  wordDataVersion: () => askGame((engine) => engine.wordDataVersion()),
  newGame: (request: Full.GameRequest) => askFull((engine) => engine.newGame(request)),

  solve: (question: Full.Question) => askFull((engine) => engine.solve(question)),
  make: (request: Full.SheetRequest) => askFull((engine) => engine.make(request)),
  define: (word: string, language: string) => askFull((engine) => engine.define(word, language)),
  search: (lesson: Full.Lesson, name: string) => askFull((engine) => engine.search(lesson, name)),
  themes: () => askFull((engine) => engine.themes()),
  csv: (parts: Full.Part[]) => askFull((engine) => engine.csv({ parts })),
  readOwnList,

  pdf: (job: Pdf.PrintJob) => askPrinter((printer) => new Uint8Array(printer.pdf(job))),
  preview: (job: Pdf.PrintJob, page: number) => askPrinter((printer) => printer.preview(job, page)),
} satisfies Record<string, (...args: never[]) => Promise<unknown>>;

export type Api = typeof api;

expose(api);
