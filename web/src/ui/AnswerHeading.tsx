import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Takes the focus where nothing has it, as after a form was sent and drawn anew. So a screen reader
 * reads the answer, and a phone scrolls to it.
 */
export function AnswerHeading({ children }: { children: ComponentChildren }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement !== document.body || !heading.current) return;
    heading.current.focus({ preventScroll: true });
    const isFarDown = heading.current.getBoundingClientRect().top > innerHeight * 0.6;
    if (isFarDown) heading.current.scrollIntoView();
  }, []);
  return (
    <h2 ref={heading} class="answer-heading" tabIndex={-1}>
      {children}
    </h2>
  );
}
