import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Sends letters to the text box unless another control wants them, so that one can just type. */
export function useTypingAnywhere(input: RefObject<HTMLInputElement | null>): void {
  useLayoutEffect(() => {
    const redirect = ({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      const isTaken = target instanceof HTMLInputElement && target.type !== "radio";
      const isTyping = key === "Backspace" || /^[\p{L}\p{N}]$/u.test(key);
      if (isTyping && !isTaken && !ctrlKey && !metaKey && !altKey) input.current?.focus();
    };
    addEventListener("keydown", redirect);
    return () => removeEventListener("keydown", redirect);
  }, [input]);
}
