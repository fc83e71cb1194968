/** A question of Solve, as its address holds it. */

import type { Remedy, Question } from "../../generated/full";
import { linkTo, type Fields } from "../address";
import { ENGLISH, languageOf, OWN, sourceFields, sourceOf, type Source } from "../words/source";

export const USUAL_MOVES = "change";
/** An empty field would be left out of the address, and so mean the usual moves. */
export const NO_MOVES = "none";
export const USUAL_DICTIONARY = "large";

export interface Asked {
  from: string;
  to: string;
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
    ...sourceFields(source),
    dictionary: source === ENGLISH && dictionary !== USUAL_DICTIONARY && dictionary,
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
  return source !== ENGLISH && source !== OWN;
}

export function questionOf(asked: Asked, struck: string[]): Question {
  const { from, to, source, common, avoid, moves } = asked;
  return {
    from,
    to,
    common,
    avoid,
    struck: asked.unstruck ? [] : struck,
    moves: moves === NO_MOVES ? "" : moves,
    list: {
      language: languageOf(source),
      dictionary: source === ENGLISH ? asked.dictionary : "",
      ignoreAccents: asked.ignoresAccents,
    },
  };
}

/** What a remedy's button says, and what it changes. */
export function following(remedy: Remedy): [string, Partial<Asked>] | undefined {
  const value = remedy.value ?? "";
  switch (remedy.option) {
    case "moves": {
      const steps = value.includes("anagram") ? "add, drop or rearrange" : "add or drop";
      return [`let a step ${steps} letters`, { moves: value }];
    }
    case "dictionary":
      return value ? [`try the ${value} dictionary`, { dictionary: value }] : undefined;
    case "common":
      return ["allow uncommon words", { common: false }];
    case "avoid":
      return ["allow the avoided words", { avoid: "", unstruck: true }];
    default:
      return undefined;
  }
}
