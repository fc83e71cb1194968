/** All that an address of Make holds: what to draw, what was swapped or reworded, and how to print. */

import type { Puzzle } from "../../package/types";
import { linkTo, type Fields } from "../address";
import type { Named, Section } from "../engine/worker";
import { hasTable, sourceFields, sourceOf, type Source } from "../words/source";
import { CONDITIONS, PRINTING, type Condition, type Control, type PrintOption } from "./controls";
import { JOB_NAMES, JOBS, type JobName } from "./jobs";

/** The text of each control. A ticked box has `1`. */
export type Conditions = Record<Condition, string>;
export type Printing = Record<PrintOption, string>;

/** What decides the puzzles. */
export interface Draw {
  job: JobName;
  source: Source;
  conditions: Conditions;
  swaps: string;
}

export interface Order extends Draw {
  /** The fingerprint of the own list that the address was made with. */
  mark: string;
  /** Whether the clues were taken off after swaps, which a draw with no clues would undo. */
  isUnclued: boolean;
  printing: Printing;
  /** The user's wording, by `clueField` and `captionField`. */
  edits: Record<string, string | undefined>;
}

/** A sheet's address that names no number has always meant this one. */
const USUAL_NUMBER = "6";
/** Stands for a text that was deleted, since an address leaves out what is empty. */
export const DELETED = " ";

export const clueField = (word: string): string => `clue.${word}`;
export const captionField = ({ from, to }: Puzzle): string => `caption.${from}.${to}`;

const fieldName = (option: string): string => option.replace(/[A-Z]/g, "-$&").toLowerCase();

function valuesOf<Name extends string>(
  controls: Record<Name, Control>,
  value: (name: Name) => string,
): Record<Name, string> {
  const names = Object.keys(controls) as Name[];
  return Object.fromEntries(names.map((name) => [name, value(name)])) as Record<Name, string>;
}

export function hasCondition(job: JobName, name: string): name is Condition {
  const { main, more } = JOBS[job];
  // One control holds both.
  return [...main, ...more].some((its) => its === (name === "linked" ? "theme" : name));
}

/** Only the job's own conditions count, so that nothing unseen shapes the puzzles. */
export function conditionsOf(job: JobName, value: (name: Condition) => string): Conditions {
  const conditions = valuesOf(CONDITIONS, (name) => (hasCondition(job, name) ? value(name) : ""));
  const isCounted = job !== "spelling" && job !== "own";
  return isCounted ? { ...conditions, number: conditions.number || USUAL_NUMBER } : conditions;
}

export function orderOf(query: URLSearchParams): Order {
  const text = (name: string): string => query.get(fieldName(name)) ?? "";
  const job = JOB_NAMES.find((name) => name === text("job")) ?? "sheet";
  return {
    job,
    source: sourceOf(query),
    mark: text("mark"),
    conditions: conditionsOf(job, text),
    swaps: text("swaps"),
    isUnclued: text("unclued") === "1",
    printing: valuesOf<PrintOption>(PRINTING, text),
    edits: Object.fromEntries([...query].filter(([name]) => /^(clue|caption)\./.test(name))),
  };
}

export function fieldsOf(order: Order): Fields {
  const { job, source, mark, conditions, swaps, isUnclued, printing, edits } = order;
  const named = Object.entries({ mark, ...conditions, swaps, unclued: isUnclued, ...printing });
  const fields = Object.fromEntries(named.map(([name, value]) => [fieldName(name), value]));
  return { job, ...sourceFields(source), ...fields, ...(edits as Fields) };
}

export function linkWith(order: Order, changes: Partial<Order> = {}): string {
  return linkTo("make", fieldsOf({ ...order, ...changes }));
}

/** Equal for draws that take their puzzles from the same run. */
export function runKey({ job, source, conditions }: Draw): string {
  return JSON.stringify([job, source, { ...conditions, number: "" }]);
}

export function layoutOf({ job, printing }: Pick<Order, "job" | "printing">): string {
  return printing.layout || String(JOBS[job].layouts[0]?.[0]);
}

export function makesChains({ job, conditions }: Omit<Draw, "swaps">): boolean {
  return job === "phonics" || (job === "spelling" && conditions.as !== "ends");
}

/** Whether the words have the table that this condition needs. */
export function isOffered(name: Condition, source: Source): boolean {
  const { needs }: Control = CONDITIONS[name];
  return !needs || hasTable(source, needs[0]);
}

/** Whether another control leaves this one with something to say. */
export function applies(name: Condition, draw: Omit<Draw, "swaps">): boolean {
  const { conditions } = draw;
  if (name === "common" || name === "bothEnds") return !makesChains(draw);
  if (name === "taught" || name === "focus") return conditions.lesson === "";
  if (name === "clueStyle") return conditions.clues !== "";
  // Spellings have taken its place, and addresses still hold it.
  return name !== "letters" || conditions.letters !== "" || !isOffered("taught", draw.source);
}

/** What was asked for, and these words have no table of. It stays in the address for others. */
export function lacking({ source, conditions }: Omit<Draw, "swaps">): string[] {
  const names = (Object.keys(CONDITIONS) as Condition[]).filter(
    (name) => conditions[name] !== "" && !isOffered(name, source),
  );
  return [...new Set(names.flatMap((name) => (CONDITIONS[name] as Control).needs?.[1] ?? []))];
}

/** The engine's options, from the controls that have been given a value. */
export function optionsOf<Name extends string>(
  controls: Record<Name, Control>,
  values: Record<Name, string>,
  counts: (name: Name) => boolean = () => true,
): Named {
  const given = (Object.keys(controls) as Name[]).filter((name) => values[name] && counts(name));
  const typed = (name: Name): unknown => {
    const { kind } = controls[name];
    if (kind === "box") return values[name] === "1";
    return kind === "number" && /^\d{1,9}$/.test(values[name])
      ? Number(values[name])
      : values[name];
  };
  return Object.fromEntries(given.map((name) => [name, typed(name)]));
}

/** A word's clue is the same wherever the word comes. */
export function edited(sections: Section[], edits: Order["edits"], isUnclued: boolean): Section[] {
  const text = (field: string, usual?: string | null): string | undefined =>
    (edits[field] ?? usual)?.trim() || undefined;
  const reworded = (row: Puzzle): Puzzle => ({
    ...row,
    caption: text(captionField(row), row.caption),
    clues: isUnclued
      ? undefined
      : row.clues && row.ladder.map((word, at) => text(clueField(word), row.clues?.[at]) ?? null),
  });
  return sections.map(({ name, puzzles }) => ({ name, puzzles: puzzles.map(reworded) }));
}
