import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { linkTo } from "../address";
import { Icon } from "../ui/Icon";
import type { PuzzleName } from "./savedGames";

/** Copies a link that holds the two words, and nothing of the answer. */
export function Share({
  puzzle: { from, to, list },
  score,
}: {
  puzzle: PuzzleName;
  score?: string;
}): JSX.Element {
  const [outcome, setOutcome] = useState<string>();
  const link = new URL(linkTo("play", { from, to, list }), location.href).href;

  const copy = async (): Promise<void> => {
    const text = score ? `Word Ladder, ${from} to ${to}: ${score}.\n${link}` : link;
    try {
      await navigator.clipboard.writeText(text);
      setOutcome(score ? "Your score and this link are copied." : "This link is copied.");
    } catch {
      setOutcome("Copy this link.");
    }
  };
  const caveat =
    list === "own" ? "Whoever opens it needs your word list too." : "It gives no answer away.";

  return (
    <>
      <button type="button" class="button" onClick={() => void copy()}>
        <Icon name="share" />
        Share
      </button>
      {outcome && (
        <div class="shared field">
          <p class="aside" role="alert">
            {outcome} {caveat}
          </p>
          <input
            aria-label="Link"
            readOnly
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
        </div>
      )}
    </>
  );
}
