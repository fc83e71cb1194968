/** The daily schedule. */

import schedule from "../../daily.tsv?raw";
import { daysBetween } from "./days";

export interface Daily {
  day: string;
  from: string;
  to: string;
  par: number;
  dictionary: string;
  /** Empty on the first days, whose ends are not linked. */
  caption: string;
}

const DAYS: Daily[] = schedule
  .trim()
  .split("\n")
  .slice(1)
  .map((row) => {
    const [day = "", from = "", to = "", par, dictionary = "", caption = ""] = row.split("\t");
    return { day, from, to, par: Number(par), dictionary, caption };
  });
const UNLINKED = DAYS.filter(({ caption }) => !caption);
/** After its end the schedule goes round by whole weeks, so that Monday stays easy. */
const ROUND = Math.floor((DAYS.length - UNLINKED.length) / 7) * 7;

export const FIRST_DAY = DAYS[0]?.day ?? "";

export function dailyPuzzle(day: string): Daily {
  const index = daysBetween(FIRST_DAY, day);
  const rounds = Math.max(Math.floor((index - DAYS.length) / ROUND) + 1, 0);
  // A clock that is set before the first day gets that day's puzzle.
  return { ...(DAYS[Math.max(index - rounds * ROUND, 0)] as Daily), day };
}

/** The days before captions were shared and saved by their two words alone. */
export function unlinkedDay(from: string, to: string): string | undefined {
  return UNLINKED.find((daily) => daily.from === from && daily.to === to)?.day;
}
