import type { JSX } from "preact";
import type { Doubt } from "../../generated/full";

interface Props {
  doubt: Doubt;
  /** The address of the question with this word in the suspect's place. */
  linkFor: (word: string) => string;
}

export function Suggestions({ doubt: { near }, linkFor }: Props): JSX.Element | null {
  if (near.length === 0) return null;
  return (
    <p class="actions centred">
      <span class="suggesting">Did you mean {near.length > 1 ? "one of these" : "this"}?</span>
      {near.map((word) => (
        <a key={word} class="button" href={linkFor(word)}>
          {word}
        </a>
      ))}
    </p>
  );
}
