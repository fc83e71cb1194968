/** A question of Solve, as its address holds it. */

import type { Remedy } from "../../package/types";
import { linkTo, type Fields } from "../address";
import { Setback } from "../engine/Setback";
import type { Named } from "../engine/worker";
import { isEnglish, languageOf, OWN, sourceFields, sourceOf, type Source } from "../words/source";

export const USUAL_MOVES = "change";
/** An empty field would be left out of the address, and so mean the usual moves. */
export const NO_MOVES = "none";
export const USUAL_DICTIONARY = "large";

export interface Asked {
  from: string;
  to: string;
  /** What stands between the ends: words, patterns such as `c.r.`, and `_` for any word. */
  rungs: string[];
  isUnordered: boolean;
  source: Source;
  dictionary: string;
  ignoresAccents: boolean;
  common: boolean;
  avoid: string;
  moves: string;
  /** Whether the words that were struck out may be used this once. */
  unstruck: boolean;
}

export function askedOf(query: URLSearchParams): Asked {
  const text = (name: string): string => query.get(name) ?? "";
  return {
    from: text("from"),
    to: text("to"),
    rungs: entriesOf(text("rungs")),
    isUnordered: text("any-order") === "1",
    source: sourceOf(query),
    dictionary: text("dictionary") || USUAL_DICTIONARY,
    ignoresAccents: text("ignore-accents") === "1",
    common: text("common") === "1",
    avoid: text("avoid"),
    moves: text("moves") || USUAL_MOVES,
    unstruck: text("unstruck") === "1",
  };
}

export function fieldsOf(asked: Asked): Fields {
  const { from, to, source, dictionary, common, avoid, moves, unstruck } = asked;
  return {
    from,
    to,
    rungs: asked.rungs.join(","),
    "any-order": asked.isUnordered,
    ...sourceFields(source),
    dictionary: isEnglish(source) && dictionary !== USUAL_DICTIONARY && dictionary,
    "ignore-accents": hasAccents(source) && asked.ignoresAccents,
    common,
    avoid,
    moves: moves !== USUAL_MOVES && moves,
    unstruck,
  };
}

export function linkWith(asked: Asked, changes: Partial<Asked>): string {
  return linkTo("solve", fieldsOf({ ...asked, ...changes }));
}

export function hasAccents(source: Source): boolean {
  return !isEnglish(source) && source !== OWN;
}

export function entriesOf(text: string): string[] {
  return text.split(/[\s,;]+/).filter(Boolean);
}

/** The question with one of its words spelt another way. */
export function respelt(asked: Asked, wrong: string | null, right: string): Partial<Asked> {
  const mend = (word: string): string => (word.toLowerCase().normalize() === wrong ? right : word);
  return { from: mend(asked.from), to: mend(asked.to), rungs: asked.rungs.map(mend) };
}

export function questionOf(asked: Asked, struck: string[]): Named {
  const { from, to, rungs, source, common, moves } = asked;
  if (moves === NO_MOVES) throw new Setback("no kind of step is allowed: tick at least one");
  return {
    from,
    to,
    rungs,
    anyOrder: asked.isUnordered,
    common,
    avoid: entriesOf(asked.avoid),
    struck: asked.unstruck ? [] : struck,
    moves,
    language: languageOf(source) || null,
    dictionary: isEnglish(source) ? asked.dictionary : null,
    ignoreAccents: asked.ignoresAccents,
  };
}

const STEPS: Record<string, string> = {
  resize: "add or drop letters",
  anagram: "rearrange letters",
  chunk: "change a chunk",
  sound: "change a sound",
};

/** What a remedy's button says, and what it changes. */
export function following(asked: Asked, remedy: Remedy): [string, Partial<Asked>] | undefined {
  const value = remedy.value ?? "";
  switch (remedy.option) {
    case "moves": {
      const steps = value.split(",").flatMap((move) => STEPS[move] ?? []);
      return [`let a step ${steps.join(", or ")}`, { moves: value }];
    }
    case "dictionary":
      return value ? [`try the ${value} dictionary`, { dictionary: value }] : undefined;
    case "ignoreAccents":
      return hasAccents(asked.source) ? ["ignore accents", { ignoresAccents: true }] : undefined;
    case "common":
      return ["allow uncommon words", { common: false }];
    case "avoid":
      return ["allow the avoided words", { avoid: "", unstruck: true }];
    default:
      return undefined;
  }
}
