/** Runs the package off the page's thread, with the questions that only the page asks. */

import { expose } from "comlink";
import type * as Full from "../../generated/full";
import type * as Play from "../../generated/play";
import { askGame, full, printer } from "../../package/engine";
import { chain, generate, WordLadderError } from "../../package/index";
import type { Note, Puzzle } from "../../package/types";

/** Options by name, as a form holds them. The engine judges them. */
export type Named = Record<string, unknown>;

export interface Made {
  rows: Puzzle[];
  notes: Note[];
}

export interface Section {
  name: string;
  puzzles: Puzzle[];
}

export interface Preview {
  svg: string;
  /** Which page it is, from 1. */
  page: number;
  pages: number;
}

async function draw(command: "generate" | "chain", options: Named): Promise<Made> {
  const notes: Note[] = [];
  const onNote = (note: Note): number => notes.push(note);
  return { rows: await { generate, chain }[command]({ ...options, onNote }), notes };
}

/** A file that the engine reads a piece at a time. */
function piecewise(
  file: File,
  onProgress?: (share: number) => void,
): Parameters<typeof Full.readPuzzles>[0] {
  let offset = 0;
  const next = (bytes: number): Uint8Array => {
    const piece = new FileReaderSync().readAsArrayBuffer(file.slice(offset, offset + bytes));
    offset += piece.byteLength;
    onProgress?.(offset / Math.max(file.size, 1));
    return new Uint8Array(piece);
  };
  return { name: file.name, size: file.size, next };
}

const questions = {
  open: (game: Play.Game) => askGame((engine) => engine.openGame(game)),
  play: (game: Play.Game, typed: string) => askGame((engine) => engine.playTurn(game, typed)),
  hint: (game: Play.Game) => askGame((engine) => engine.wayOn(game)),
  clues: (game: Play.Game, style: string) => askGame((engine) => engine.clues(game, style)),
  caption: (from: string, to: string) => askGame((engine) => engine.caption(from, to)),
  wordDataVersion: () => askGame((engine) => engine.wordDataVersion()),

  solve: (question: Named) => full.ask((engine, named) => engine.solution(named), question),
  define: (word: string, language: string) => full.ask((engine) => engine.define(word, language)),
  search: (lesson: Full.Lesson, name: string) => full.ask((engine) => engine.search(lesson, name)),
  readOwnList: (file: File, options: Full.ReadOptions, onProgress: (share: number) => void) =>
    full.ask((engine) => engine.readOwnList(piecewise(file, onProgress), options)),

  draw,
  themes: (language: string) => full.ask((engine) => engine.themes(language)),
  lessons: (name: string) => full.ask((engine) => engine.lessons(name)),
  readWords: (text: string) => full.ask((engine) => engine.readWords(text)),
  readLadders: (text: string, options: Named) =>
    full.ask((engine, named) => JSON.parse(engine.readLadders(text, named)) as Made, options),
  readPuzzles: (file: File) =>
    full.ask((engine) => JSON.parse(engine.readPuzzles(piecewise(file))) as Made),
  print: (sections: Section[], options: Named) =>
    printer.ask(
      (pages, named) => new Uint8Array(pages.print(JSON.stringify(sections), named)),
      options,
    ),
  preview: (sections: Section[], options: Named, page: number) =>
    printer.ask(
      (pages, named) => JSON.parse(pages.preview(JSON.stringify(sections), named, page)) as Preview,
      options,
    ),
} satisfies Record<string, (...args: never[]) => Promise<unknown>>;

export type Api = typeof questions;

/** Of an error, only the name and the message would reach the page. */
function asData(thrown: unknown): never {
  if (!(thrown instanceof WordLadderError)) throw thrown;
  // eslint-disable-next-line @typescript-eslint/only-throw-error
  throw { kind: "refused", notices: thrown.notes, exist: thrown.exist };
}

const answering = Object.entries(questions).map(([name, ask]) => [
  name,
  (...args: unknown[]) => (ask as (...args: unknown[]) => Promise<unknown>)(...args).catch(asData),
]);
expose(Object.fromEntries(answering));
