import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { goTo, linkTo } from "../address";
import { useStored } from "../store/store";
import { Backup } from "./Backup";
import { FIRST_DAY } from "./daily";
import { dayAfter, dayText } from "./days";
import { stepsOverPar, streakOf } from "./record";

const SHOWN_WEEKS = 2;
const MORE_WEEKS = 6;

/** The player's record, and a calendar of past days to play. */
export function DailyPanel({ today, open }: { today: string; open?: string }): JSX.Element {
  const { games } = useStored();
  const [weeks, setWeeks] = useState(SHOWN_WEEKS);

  const overPar = stepsOverPar(games);
  const overs = [...overPar.values()];
  const mean = overs.reduce((sum, over) => sum + over, 0) / overs.length;
  const streak = streakOf(games, today);
  const figures = {
    Streak: streak.days.length,
    Solved: overs.length,
    "At par": overs.filter((over) => over === 0).length,
    Average: overs.length > 0 ? `+${mean.toFixed(1)}` : "–",
  };

  const daysSinceMonday = (new Date(today).getUTCDay() + 6) % 7;
  const start = dayAfter(today, -daysSinceMonday - 7 * (weeks - 1));
  const days = Array.from({ length: 7 * weeks }, (_, index) => dayAfter(start, index));

  return (
    <section class="panel">
      <h2>Your days</h2>
      <dl class="record">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <p class="legend">
        {streak.needsYesterday
          ? "Solve yesterday’s puzzle by midnight to keep your streak."
          : "A day joins your streak if you solve it on that day or the next."}
      </p>
      <div class="calendar" role="group" aria-label="Past days">
        {days.slice(0, 7).map((day) => (
          <span key={`name-${day}`} class="weekday" aria-hidden="true">
            {dayText(day, { weekday: "narrow" })}
          </span>
        ))}
        {days.map((day) =>
          day < FIRST_DAY || day > today ? (
            <span key={day} class="day" aria-hidden="true" />
          ) : (
            <Day key={day} day={day} today={today} isOpen={day === open} over={overPar.get(day)} />
          ),
        )}
      </div>
      {start > FIRST_DAY && (
        <button type="button" class="button quiet" onClick={() => setWeeks(weeks + MORE_WEEKS)}>
          Earlier days
        </button>
      )}
      <Backup />
    </section>
  );
}

interface DayProps {
  day: string;
  today: string;
  isOpen: boolean;
  /** The steps over par, where it was solved. */
  over?: number;
}

function Day({ day, today, isOpen, over }: DayProps): JSX.Element {
  const date = dayText(day, { weekday: "long", day: "numeric", month: "long" });
  const outcome = over === undefined ? "" : over === 0 ? ", solved at par" : `, ${over} over par`;
  const isFirstOfMonth = day.endsWith("-01");
  return (
    <a
      class={over === undefined ? "day" : over === 0 ? "day solved-day at-par" : "day solved-day"}
      href={linkTo("play", { day: day !== today && day })}
      aria-current={isOpen ? "date" : undefined}
      onClick={() => {
        // The address may be this one already, while a game from before midnight is shown.
        goTo("play", { day: day !== today && day });
        scrollTo(0, 0);
      }}
    >
      <span class="spoken">{date + outcome}</span>
      <span aria-hidden="true">{dayText(day, { day: "numeric" })}</span>
      <small aria-hidden="true">
        {over === undefined
          ? isFirstOfMonth && dayText(day, { month: "short" })
          : over === 0
            ? "par"
            : `+${over}`}
      </small>
    </a>
  );
}
