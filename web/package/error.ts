import type { Failure } from "../generated/play.js";
import type { Note, Remedy } from "./types.js";

/** The engine refused a question. The message has the cause, and the options that may mend it. */
export class WordLadderError extends Error {
  override readonly name = "WordLadderError";
  /** What was found. It names no option. */
  override readonly cause: string;
  /** The changes that may help, the likeliest first. */
  readonly remedies: Remedy[];
  /** The fault, and then anything else that was noticed. */
  readonly notes: Note[];
  /** How many puzzles there are, where that is fewer than were asked for. */
  readonly exist: number | null;

  constructor(notes: Note[], exist: number | null = null) {
    super(notes.map((note) => note.message).join("\n"));
    this.cause = notes[0]?.cause ?? "";
    this.remedies = notes[0]?.remedies ?? [];
    this.notes = notes;
    this.exist = exist;
  }
}

export function misuse(option: string, cause: string): WordLadderError {
  return new WordLadderError([{ message: `\`${option}\`: ${cause}`, cause, option, remedies: [] }]);
}

/** @internal */
export function isFailure(thrown: unknown): thrown is Failure {
  return typeof thrown === "object" && thrown !== null && "kind" in thrown;
}
