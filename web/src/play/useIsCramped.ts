import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** A phone's keyboard leaves less than this, and no whole screen is this low when upright. */
const CRAMPED_PIXELS = 520;

/** Whether the player is typing with little of the screen left, as above a phone's keyboard. */
export function useIsCramped(input: RefObject<HTMLInputElement | null>): boolean {
  const [isCramped, setCramped] = useState(false);
  useLayoutEffect(() => {
    const measure = (): void => {
      const height = visualViewport?.height ?? innerHeight;
      setCramped(document.activeElement === input.current && height < CRAMPED_PIXELS);
    };
    visualViewport?.addEventListener("resize", measure);
    addEventListener("focusin", measure);
    return () => {
      visualViewport?.removeEventListener("resize", measure);
      removeEventListener("focusin", measure);
    };
  }, [input]);
  return isCramped;
}
