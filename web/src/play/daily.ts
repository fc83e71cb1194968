/** The daily schedule. */

import { captionAt, FIRST_DAY, ROWS, UNLINKED_DAYS } from "virtual:schedule";
import { dayAfter, daysBetween } from "./days";

export { FIRST_DAY };

export interface Daily {
  from: string;
  to: string;
  par: number;
  dictionary: string;
}

/** After its end the schedule goes round by whole weeks, so that Monday stays easy. */
const ROUND = Math.floor((ROWS.length - UNLINKED_DAYS) / 7) * 7;

function rowOf(day: string): number {
  const index = daysBetween(FIRST_DAY, day);
  const rounds = Math.max(Math.floor((index - ROWS.length) / ROUND) + 1, 0);
  // A clock that is set before the first day gets that day's puzzle.
  return Math.max(index - rounds * ROUND, 0);
}

export function dailyPuzzle(day: string): Daily {
  const [from = "", to = "", par, dictionary = ""] = ROWS[rowOf(day)]?.split(" ") ?? [];
  return { from, to, par: Number(par), dictionary };
}

/** Empty on the first days, and where it cannot be fetched: the game can do without. */
export function dailyCaption(day: string): Promise<string> {
  return captionAt(rowOf(day)).catch(() => "");
}

/** The days before captions were shared and saved by their two words alone. */
export function unlinkedDay(from: string, to: string): string | undefined {
  const row = ROWS.slice(0, UNLINKED_DAYS).findIndex((it) => it.startsWith(`${from} ${to} `));
  return row < 0 ? undefined : dayAfter(FIRST_DAY, row);
}
