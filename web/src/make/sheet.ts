/** Puts a draw to the engine: a run for each section, and the swaps in it. */

import type { Note, Puzzle, Remedy } from "../../package/types";
import { isRefusal, Setback } from "../engine/Setback";
import type { Api, Made, Named, Section } from "../engine/worker";
import { DIFFICULTIES, LABELS } from "../labels";
import { languageOf } from "../words/source";
import { CONDITIONS, LESSONS } from "./controls";
import { RISING } from "./jobs";
import { applies, hasCondition, isOffered, makesChains, optionsOf, type Draw } from "./order";
import { placesInRun, swapsOf, type Share, type Swap } from "./swaps";

/** The page shows every puzzle, and a link must not be able to ask for hours of work. */
const MOST_PUZZLES = 500;
const GRADES = DIFFICULTIES.map(([grade]) => grade);
const SWAPPED_OUT =
  "There are not so many puzzles without those that you swapped out. Ask for fewer, or shuffle.";

export interface Sheet {
  sections: Section[];
  notes: Note[];
  shares: Share[];
  /** Those that there was a puzzle for. */
  swaps: Swap[];
  /** The places, from 0, whose swap found no puzzle left. */
  exhausted: number[];
}

/** Where the draw is refused, only the remedies that would mend it are left. */
export async function sheetOf(api: Api, draw: Draw): Promise<Sheet> {
  try {
    return await drawn(api, draw);
  } catch (thrown) {
    if (!isRefusal(thrown) || !thrown.notices[0]) throw thrown;
    const [first, ...others] = thrown.notices;
    const number = await numberThatExists(api, draw, thrown.exist);
    const remedies: Remedy[] = number
      ? [{ action: "use", option: "number", value: number, detail: "" }]
      : [];
    for (const remedy of first.remedies.filter(({ option }) => option !== "number")) {
      const mended = following(draw, remedy);
      if (!mended || (await tried(api, mended)) === "works") remedies.push(remedy);
    }
    throw new Setback([{ ...first, remedies }, ...others]);
  }
}

/** The draw after a remedy, where one press can follow it. */
export function following(draw: Draw, { action, option, value }: Remedy): Draw | undefined {
  if (!hasCondition(draw.job, option) || !applies(option, draw)) return undefined;
  const ticked = action === "use" && CONDITIONS[option].kind === "box" ? "1" : undefined;
  const text = action === "drop" ? "" : (value ?? ticked);
  if (text === undefined) return undefined;
  const swaps = option === "number" ? draw.swaps : "";
  return { ...draw, conditions: { ...draw.conditions, [option]: text }, swaps };
}

/** Gives how many puzzles exist, where it is too few. */
async function tried(api: Api, draw: Draw): Promise<"works" | number | null> {
  try {
    await drawn(api, { ...draw, swaps: "" });
    return "works";
  } catch (thrown) {
    if (!isRefusal(thrown)) throw thrown;
    return thrown.exist;
  }
}

/** A book's sections are of one size, so the scarcest grade sets its number. */
async function numberThatExists(api: Api, draw: Draw, exist: number | null): Promise<string> {
  const number = (exist ?? 0) * (draw.conditions.difficulty === RISING ? GRADES.length : 1);
  if (number === 0 || number >= Number(draw.conditions.number || Infinity)) return "";
  const fewer = { ...draw, conditions: { ...draw.conditions, number: String(number) } };
  const outcome = await tried(api, fewer);
  return outcome === "works" ? String(number) : numberThatExists(api, fewer, outcome);
}

async function drawn(api: Api, draw: Draw): Promise<Sheet> {
  const counts = (name: keyof typeof CONDITIONS): boolean =>
    isOffered(name, draw.source) && applies(name, draw);
  const { words, text, ...options } = optionsOf(CONDITIONS, draw.conditions, counts);
  delete options.as;
  options.language = languageOf(draw.source) || undefined;
  if (typeof text === "string") return written(await api.readLadders(text, options));

  if (Number(options.number) > MOST_PUZZLES) {
    throw new Setback(`“${LABELS.number}” takes a number from 1 to ${MOST_PUZZLES}.`);
  }
  const typed = typeof words === "string" ? await api.readWords(words) : undefined;
  options[makesChains(draw) ? "through" : "ends"] = typed?.words;
  if (options.lesson) options.lessons = LESSONS;
  const run = (options: Named): Promise<Made> =>
    api.draw(makesChains(draw) ? "chain" : "generate", options);

  const parts = [];
  for (const [name, its] of sectionsOf(options)) {
    const made = await run(its).catch((thrown: unknown) => inSection(name, thrown));
    const turn = its.difficulty === "weekly" ? 7 : 1;
    parts.push({ name, options: its, ...made, share: { number: made.rows.length, turn } });
  }
  const notes = [...(typed?.notes ?? []), ...parts.flatMap((part) => part.notes)];
  const shares = parts.map((part) => part.share);
  const asked = swapsOf(draw.swaps, shares);
  const sheet: Sheet = { sections: [], notes: distinct(notes), shares, swaps: [], exhausted: [] };

  for (const [section, { name, options, rows, share }] of parts.entries()) {
    const its = asked.filter((swap) => swap.section === section);
    const last = Math.max(...placesInRun(share, its), ...its.map((swap) => swap.in));
    const longer =
      its.length > 0 ? (await run({ ...options, number: last + 1, orFewer: true })).rows : rows;
    const met = its.filter((swap) => swap.in < longer.length);
    const places = placesInRun(share, met);
    if (places.some((place) => place >= longer.length)) throw new Setback(SWAPPED_OUT);
    const first = sheet.sections.flatMap(({ puzzles }) => puzzles).length;
    const puzzles = places.map((place, at): Puzzle => {
      if (its.some((swap) => swap.out === place)) sheet.exhausted.push(first + at);
      return { ...(longer[place] as Puzzle), date: rows[at]?.date };
    });
    sheet.sections.push({ name, puzzles });
    sheet.swaps.push(...met);
  }
  return sheet;
}

/** Each section's name and options. */
function sectionsOf(options: Named): [string, Named][] {
  if (options.difficulty !== RISING) return [["", options]];
  const total = options.number;
  if (typeof total !== "number" || total === 0) return [["", { ...options, difficulty: null }]];
  return GRADES.slice(0, total).map((difficulty, at) => [
    difficulty,
    { ...options, difficulty, number: Math.ceil((total - at) / GRADES.length) },
  ]);
}

/** The engine counts the puzzles of one section, and the user asked for those of all. */
function inSection(name: string, thrown: unknown): never {
  const first = name && isRefusal(thrown) && thrown.exist !== null && thrown.notices[0];
  if (first) first.cause = `for the ${name} section, ${first.cause}`;
  throw thrown;
}

/** Rows that rise through the grades are a book's, and get its sections back. */
function written({ rows, notes }: Made): Sheet {
  if (rows.length === 0) throw new Setback("No ladder was found. Put the words of each on a line.");
  if (rows.length > MOST_PUZZLES) {
    throw new Setback(`The page takes ${MOST_PUZZLES} ladders at most, not ${rows.length}.`);
  }
  const graded = GRADES.map((name) => ({
    name,
    puzzles: rows.filter((row) => row.difficulty === name),
  }));
  const inOrder = graded.flatMap(({ puzzles }) => puzzles);
  const isRising =
    graded.every(({ puzzles }) => puzzles.length > 1) &&
    rows.every((row, at) => row === inOrder[at]);
  const sections = isRising ? graded : [{ name: "", puzzles: rows }];
  return { sections, notes, shares: [], swaps: [], exhausted: [] };
}

function distinct(notes: Note[]): Note[] {
  return [...new Map(notes.map((note) => [note.message, note])).values()];
}
