/**
 * A longer run only adds to its end, so a swap brings in a later puzzle of the same run. It names
 * both by their places in the run, and so means the same however many puzzles are on the sheet.
 */

import { Setback } from "../engine/Setback";

/** A link must not be able to ask for hours of work. */
const MOST_SWAPS = 500;
const LONGEST_RUN = 5000;

export interface Swap {
  section: number;
  /** Places in the section's run, from 0. */
  out: number;
  in: number;
}

/** A section's share of the sheet. Its puzzles take turns of this length, as weekdays do. */
export interface Share {
  number: number;
  turn: number;
}

/** `2-7` is a swap in the first section, and `3.2-7` one in the third. */
export function swapsText(swaps: Swap[]): string {
  const section = ({ section }: Swap): string => (section > 0 ? `${section + 1}.` : "");
  return swaps.map((swap) => `${section(swap)}${swap.out + 1}-${swap.in + 1}`).join(",");
}

/** An address may also give a bare place on the sheet, which gets the next puzzle of the run. */
export function swapsOf(text: string, shares: Share[]): Swap[] {
  const entries = text.split(",").filter(Boolean);
  if (entries.length > MOST_SWAPS) throw new Setback(`That is over ${MOST_SWAPS} swaps. Shuffle.`);
  const swaps: Swap[] = [];
  for (const entry of entries) {
    const [, section = 1, out, taken] = /^(?:([1-3])\.)?([1-9]\d*)-([1-9]\d*)$/.exec(entry) ?? [];
    const swap = out
      ? { section: Number(section) - 1, out: Number(out) - 1, in: Number(taken) - 1 }
      : swapAt(Number(entry) - 1, shares, swaps);
    if (!swap || swap.in >= LONGEST_RUN || swap.in <= swap.out) {
      throw new Setback("This address has a swap that the page did not write.");
    }
    swaps.push(swap);
  }
  return swaps;
}

/** The swap that replaces the puzzle at this place of the sheet, from 0. */
export function swapAt(place: number, shares: Share[], swaps: Swap[]): Swap | undefined {
  const all = shares.flatMap((share, section) => {
    const its = swaps.filter((swap) => swap.section === section);
    const shown = placesInRun(share, its);
    const last = Math.max(...shown, ...its.map((swap) => swap.in));
    const next = (out: number): number => last + share.turn - ((last - out) % share.turn);
    return shown.map((out) => ({ section, out, in: next(out) }));
  });
  return all[place];
}

/** The places in the run of a section's puzzles, after its swaps. */
export function placesInRun({ number, turn }: Share, swaps: Swap[]): number[] {
  const taken = new Set(swaps.map((swap) => swap.in));
  const places: number[] = [];
  for (let at = 0; at < number; at++) {
    let place = at < turn ? at : Number(places[at - turn]) + turn;
    while (taken.has(place)) place += turn;
    places.push(place);
  }
  return swaps.reduce(
    (shown, swap) => shown.map((place) => (place === swap.out ? swap.in : place)),
    places,
  );
}
