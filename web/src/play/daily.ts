/** The daily schedule. A day is the player's own calendar day. */

import schedule from "../../daily.csv?raw";

const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

const days = schedule
  .trim()
  .split("\n")
  .slice(1)
  .map((row) => row.split(","));
const firstDay = Date.parse(days[0]?.[0] ?? "");

export interface Daily {
  date: Date;
  from: string;
  to: string;
}

/** Before its start and after its end, the schedule goes round. */
export function dailyPuzzle(daysAgo: number): Daily {
  const date = new Date();
  date.setDate(date.getDate() - daysAgo);
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());
  const [, from = "", to = ""] = days.at(((day - firstDay) / DAY_MILLISECONDS) % days.length) ?? [];
  return { date, from, to };
}
