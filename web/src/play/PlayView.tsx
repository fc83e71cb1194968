import type { JSX } from "preact";
import { goTo, linkTo } from "../address";
import { Problem } from "../ui/Status";
import { FIRST_DAY } from "./daily";
import { DailyPanel } from "./DailyPanel";
import { dayAfter, dayText, isDay } from "./days";
import { OpenedGame } from "./OpenedGame";
import { OtherPuzzles } from "./OtherPuzzles";
import { keyOf, puzzleInAddress, puzzleOfDay, type Puzzle } from "./puzzle";
import { useDays } from "./useDays";

export function PlayView({ query }: { query: URLSearchParams }): JSX.Element {
  const isFree = query.has("from") || query.has("to");
  const { today, shown } = useDays();
  const day = query.get("day") ?? shown;
  const isOut = day === today || (isDay(day) && day >= FIRST_DAY && day <= today);
  const puzzle = isFree ? puzzleInAddress(query) : isOut ? puzzleOfDay(day) : undefined;

  return (
    <div class="columns">
      <section class="card game">
        <p class="eyebrow">{puzzle && eyebrowOf(puzzle, today)}</p>
        <h1>{titleOf(puzzle?.day, today)}</h1>
        {puzzle ? (
          <OpenedGame key={keyOf(puzzle)} puzzle={puzzle} />
        ) : (
          <Problem>
            There is no puzzle for that day{isDay(day) && day > today && " yet"}.
            {day === dayAfter(today) && " It opens at your midnight."}
          </Problem>
        )}
        {puzzle?.day !== today && (
          <p class="aside">
            <a href={linkTo("play")} onClick={() => query.size === 0 && goTo("play")}>
              Today’s puzzle
            </a>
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
