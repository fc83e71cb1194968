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

/** Days in a row, up to today or yesterday, each solved on its day or the next. */
export function streakOf(games: SavedGame[], today: string): number {
  const inTime = games.filter(({ day, result }) => day && (result?.on ?? day) <= dayAfter(day));
  const solved = stepsOverPar(inTime);
  const last = solved.has(today) ? today : dayAfter(today, -1);
  let streak = 0;
  while (solved.has(dayAfter(last, -streak))) streak++;
  return streak;
}
