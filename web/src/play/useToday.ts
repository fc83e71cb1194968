import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { currentDay } from "./days";

/** A computer that wakes with the page in view need not fire any event. */
const CHECK_MILLISECONDS = 10_000;
const WAKING_EVENTS = ["visibilitychange", "pageshow", "focus", "hashchange"];

/** The player's day, kept up to date. `onDayEnd` hears first of the day that has ended. */
export function useToday(onDayEnd: (day: string) => void): string {
  const [today, setToday] = useState(currentDay);
  const listener = useRef(onDayEnd);
  listener.current = onDayEnd;
  useLayoutEffect(() => {
    let isOver = false;
    const check = (): void => {
      if (isOver || currentDay() === today) return;
      isOver = true;
      listener.current(today);
      setToday(currentDay());
    };
    const timer = setInterval(check, CHECK_MILLISECONDS);
    for (const event of WAKING_EVENTS) addEventListener(event, check, true);
    return () => {
      clearInterval(timer);
      for (const event of WAKING_EVENTS) removeEventListener(event, check, true);
    };
  }, [today]);
  return today;
}
