/** The player's record, counted from the first result of each daily puzzle. */

import { dailyPuzzle } from "./daily";
import { dayAfter } from "./days";
import type { SavedGame } from "./savedGames";

/** The steps over par of each day that was solved without seeing the answer. */
export function stepsOverPar(games: SavedGame[]): Map<string, number> {
  const solved = games.flatMap(({ day, result }) =>
    day && result && !result.sawAnswer ? [[day, result.steps - dailyPuzzle(day).par] as const] : [],
  );
  return new Map(solved);
}

export interface Streak {
  /** The days in a row, each solved on its day or the next. */
  days: string[];
  /** Whether it ends tonight, unless yesterday's puzzle is solved. */
  needsYesterday: boolean;
}

export function streakOf(games: SavedGame[], today: string): Streak {
  const inTime = games.filter(({ day, result }) => day && (result?.on ?? day) <= dayAfter(day));
  const solved = stepsOverPar(inTime);
  const [yesterday, dayBefore] = [dayAfter(today, -1), dayAfter(today, -2)];
  const isSpent = games.some((game) => game.day === yesterday && (game.result ?? game.sawAnswer));
  const needsYesterday = !isSpent && solved.has(dayBefore);

  const days = [];
  const last = needsYesterday ? dayBefore : solved.has(today) ? today : yesterday;
  for (let day = last; solved.has(day); day = dayAfter(day, -1)) days.push(day);
  return { days, needsYesterday };
}
