/** All that an address of Make holds: what to draw, what was swapped or reworded, and how to print. */

import type { Remedy, Part, Row, SheetRequest } from "../../generated/full";
import { linkTo, type Fields } from "../address";
import { remedyText } from "../labels";
import { ENGLISH, languageOf, sourceFields, sourceOf, type Source } from "../words/source";
import { CONDITIONS, JOB_NAMES, JOBS, type Condition, type JobName } from "./jobs";

export type Conditions = Record<Condition, string>;

export interface Printing {
  title: string;
  /** Empty for the usual one. */
  paper: string;
  hints: boolean;
  capitals: boolean;
}

export interface Order {
  job: JobName;
  source: Source;
  /** The fingerprint of the own list that the address was made with. */
  mark: string;
  conditions: Conditions;
  seed: string;
  swaps: string;
  printing: Printing;
  /** The user's wording, by `clueField` and `captionField`. */
  edits: Record<string, string | undefined>;
}

/** A sheet's address that names no number has always meant this one. */
const USUAL_NUMBER = "6";
/** Stands for a text that was deleted, since an address leaves out what is empty. */
export const DELETED = " ";

export const clueField = (word: string): string => `clue.${word}`;
export const captionField = ({ ladder }: Row): string =>
  `caption.${ladder[0] ?? ""}.${ladder.at(-1) ?? ""}`;

export function hasCondition(job: JobName, name: string): name is Condition {
  const { main, more } = JOBS[job];
  // One control holds both.
  return [...main, ...more].some((its) => its === (name === "linked" ? "theme" : name));
}

/** Only the job's own conditions count, so that nothing unseen shapes the puzzles. */
export function conditionsOf(job: JobName, value: (name: Condition) => string): Conditions {
  const entries = CONDITIONS.map((name) => [name, hasCondition(job, name) ? value(name) : ""]);
  const conditions = Object.fromEntries(entries) as Conditions;
  return job === "spelling"
    ? conditions
    : { ...conditions, number: conditions.number || USUAL_NUMBER };
}

export function orderOf(query: URLSearchParams): Order {
  const text = (name: string): string => query.get(name) ?? "";
  const job = JOB_NAMES.find((name) => name === text("job")) ?? "sheet";
  return {
    job,
    source: sourceOf(query),
    mark: text("mark"),
    conditions: conditionsOf(job, text),
    seed: text("seed"),
    swaps: text("swaps"),
    printing: {
      title: text("title"),
      paper: text("paper"),
      hints: text("hints") === "1",
      capitals: text("capitals") === "1",
    },
    edits: Object.fromEntries([...query].filter(([name]) => /^(clue|caption)\./.test(name))),
  };
}

export function fieldsOf(order: Order): Fields {
  const { job, source, mark, conditions, seed, swaps, printing, edits } = order;
  const drawing = { job, ...sourceFields(source), mark, ...conditions, seed, swaps };
  return { ...drawing, ...printing, ...(edits as Fields) };
}

export function linkWith(order: Order, changes: Partial<Order>): string {
  return linkTo("make", fieldsOf({ ...order, ...changes }));
}

/** Equal for orders that draw the same run. */
export function runKey({ job, source, conditions, seed }: Order): string {
  return JSON.stringify([job, source, conditions, seed]);
}

export function makesChains(job: JobName, as: string): boolean {
  return job === "phonics" || (job === "spelling" && as !== "ends");
}

export function requestOf({ job, source, conditions, seed, swaps }: Order): SheetRequest {
  const { as, age, linked, clues, unique, common, ...texts } = conditions;
  return {
    ...texts,
    list: { language: source === ENGLISH ? "" : languageOf(source), age },
    chains: makesChains(job, as),
    linked: linked === "1",
    clues: clues === "1",
    unique: unique === "1",
    common: common === "1",
    seed,
    swaps,
  };
}

/** A word's clue is the same wherever the word comes. */
export function edited(parts: Part[], edits: Order["edits"]): Part[] {
  const reworded = (row: Row): Row => ({
    ...row,
    caption: (edits[captionField(row)] ?? row.caption).trim(),
    clues: row.clues.map((clue, at) => (edits[clueField(row.ladder[at] ?? "")] ?? clue).trim()),
  });
  return parts.map((part) => ({ ...part, rows: part.rows.map(reworded) }));
}

export const AGES = ["7", "9", "12"];

/** How a remedy is worded, and where one press can follow it, the address that does. */
export function following(order: Order, remedy: Remedy): [string, string?] | undefined {
  const { action, option: setting, value } = remedy;
  const text = remedyText(remedy) ?? "";
  if (setting === "commonWords") return [`${text}, under Words`];
  if (!hasCondition(order.job, setting)) return undefined;
  const { conditions } = order;
  const withValue = (value: string): string =>
    linkWith(order, { conditions: { ...conditions, [setting]: value }, swaps: "" });

  if (setting === "theme" || setting === "linked") return ["take any words as ends", withValue("")];
  if (setting === "moves") return ["let a step add or drop a letter", withValue(value ?? "")];
  if (setting === "common" && action === "use") {
    const hasPar = !makesChains(order.job, conditions.as);
    return hasPar ? ["count par over common words", withValue("1")] : undefined;
  }
  if (setting === "age") {
    const older = action === "raise" && AGES[AGES.indexOf(conditions.age) + 1];
    return [
      older ? `use the words of age ${older}` : "use words of any age",
      withValue(older || ""),
    ];
  }
  if (action === "drop") return [text, withValue("")];
  return value ? [text, withValue(value)] : [text];
}
