import type { JSX } from "preact";

interface Props {
  letters: string[];
  /** Classes for the tile at a position. */
  marks?: (position: number) => string | false;
}

/** A row of letter tiles. It is only a picture: the word is given to screen readers beside it. */
export function Tiles({ letters, marks }: Props): JSX.Element {
  return (
    <span class="tiles" dir="auto" aria-hidden="true" translate={false}>
      {letters.map((letter, position) => (
        <span key={position} class={`tile ${marks?.(position) || ""}`}>
          {capital(letter)}
        </span>
      ))}
    </span>
  );
}

/** Letters such as ß and ı stay small, since their capitals would read as other letters. */
function capital(letter: string): string {
  const upper = letter.toUpperCase();
  return upper.toLowerCase() === letter ? upper : letter;
}
