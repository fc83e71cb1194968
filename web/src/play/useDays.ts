import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { watchStore } from "../store/store";
import { currentDay } from "./days";
import { puzzleOfDay } from "./puzzle";
import { isFinished, loadGame } from "./savedGames";

/** A computer that wakes with the page in view need not fire any event. */
const CHECK_MILLISECONDS = 10_000;
const WAKING_EVENTS = ["visibilitychange", "pageshow", "focus"];
/** One who has made a move this lately is still at the game. */
const PLAYING_MILLISECONDS = 10 * 60 * 1000;

interface Days {
  today: string;
  /** Today, unless midnight would take a game, or its result, from under the player's hands. */
  shown: string;
}

export function useDays(): Days {
  const [days, setDays] = useState<Days>(() => ({ today: currentDay(), shown: currentDay() }));
  const lastMove = useRef(0);
  useLayoutEffect(() => watchStore(() => (lastMove.current = Date.now())), []);
  useLayoutEffect(() => {
    const check = (): void => {
      const today = currentDay();
      if (today === days.shown) return;
      const game = loadGame(puzzleOfDay(days.shown));
      const isAtIt = !isFinished(game) || game.result?.on === today;
      const isHeld = isAtIt && Date.now() - lastMove.current < PLAYING_MILLISECONDS;
      if (!isHeld || today !== days.today) setDays({ today, shown: isHeld ? days.shown : today });
    };
    const letGo = (): void => setDays({ today: currentDay(), shown: currentDay() });
    const timer = setInterval(check, CHECK_MILLISECONDS);
    const listening = new AbortController();
    const { signal } = listening;
    for (const event of WAKING_EVENTS) addEventListener(event, check, { capture: true, signal });
    addEventListener("hashchange", letGo, { signal });
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [days]);
  return days;
}
