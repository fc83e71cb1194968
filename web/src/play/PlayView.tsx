import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { linkTo, replaceAddress } from "../address";
import { watchStore } from "../store/store";
import { Problem } from "../ui/Status";
import { FIRST_DAY } from "./daily";
import { DailyPanel } from "./DailyPanel";
import { dayAfter, dayText, isDay } from "./days";
import { OpenedGame } from "./OpenedGame";
import { OtherPuzzles } from "./OtherPuzzles";
import { keyOf, puzzleInAddress, puzzleOfDay, type Puzzle } from "./puzzle";
import { isFinished, loadGame } from "./savedGames";
import { useToday } from "./useToday";

/** One who has made a move this lately is still at the game. */
const PLAYING_MILLISECONDS = 10 * 60 * 1000;

export function PlayView({ query }: { query: URLSearchParams }): JSX.Element {
  const isFree = query.has("from") || query.has("to");
  const lastMove = useRef(0);
  useLayoutEffect(() => watchStore(() => (lastMove.current = Date.now())), []);
  const today = useToday((day) => {
    // Midnight does not take a game away from under the player's hands.
    const isPlaying = Date.now() - lastMove.current < PLAYING_MILLISECONDS;
    if (!isFree && !query.has("day") && isPlaying && !isFinished(loadGame(puzzleOfDay(day)))) {
      replaceAddress("play", { day });
    }
  });

  const day = query.get("day") ?? today;
  // A friend in a time zone to the east may be a day ahead.
  const isOut = day === today || (isDay(day) && day >= FIRST_DAY && day <= dayAfter(today));
  const puzzle = isFree ? puzzleInAddress(query) : isOut ? puzzleOfDay(day) : undefined;

  return (
    <div class="columns">
      <section class="card game">
        <p class="eyebrow">{puzzle && eyebrowOf(puzzle, today)}</p>
        <h1>{titleOf(puzzle?.day, today)}</h1>
        {puzzle ? (
          <OpenedGame key={keyOf(puzzle)} puzzle={puzzle} />
        ) : (
          <Problem>There is no puzzle for that day{isDay(day) && day > today && " yet"}.</Problem>
        )}
        {puzzle?.day !== today && (
          <p class="aside">
            <a href={linkTo("play")}>Today’s puzzle</a>
          </p>
        )}
      </section>
      <div class="stack">
        <DailyPanel today={today} open={puzzle?.day} />
        <OtherPuzzles />
      </div>
    </div>
  );
}

function eyebrowOf({ day, list }: Puzzle, today: string): string {
  if (!day) return list === "own" ? "With your own words" : "Free play";
  const year = day.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  return dayText(day, { weekday: "long", day: "numeric", month: "long", year });
}

function titleOf(day: string | undefined, today: string): string {
  if (!day) return "Word ladder";
  if (day === today) return "Today’s puzzle";
  return day === dayAfter(today, -1) ? "Yesterday’s puzzle" : "Daily puzzle";
}
