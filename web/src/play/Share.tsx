import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { score } from "./commentary";
import { dayText } from "./days";
import { linkToPuzzle, type Puzzle } from "./puzzle";
import type { Result } from "./savedGames";

interface Props {
  puzzle: Puzzle;
  outcome?: { result: Result; par: number };
  look: "primary" | "quiet";
}

/** Passes on the two words, a link and any score, and nothing of the answer. */
export function Share({ puzzle, outcome, look }: Props): JSX.Element {
  const [told, setTold] = useState<string>();
  const link = new URL(linkToPuzzle(puzzle), location.href).href;
  const text = [...linesOf(puzzle, outcome), link].join("\n");

  const copy = (): Promise<void> => navigator.clipboard.writeText(text);
  const share = async (): Promise<void> => {
    try {
      if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
        await navigator.share({ text });
      } else {
        await copy();
        setTold(outcome ? "Your score and this link are copied." : "This link is copied.");
      }
    } catch (error) {
      const isDismissed = error instanceof DOMException && error.name === "AbortError";
      if (!isDismissed) setTold("Copy this link.");
    }
  };
  const caveat =
    puzzle.list === "own"
      ? "Whoever opens it needs your word list too."
      : "It gives no answer away.";

  return (
    <>
      <button type="button" class={`button ${look}`} onClick={() => void share()}>
        <Icon name="share" />
        Share
      </button>
      {told && (
        <div class="shared field" ref={bringIntoView}>
          <p class="aside" role="alert">
            {told} {caveat}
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

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** A square for each step: blue up to par, and yellow past it. */
function linesOf({ from, to, day }: Puzzle, outcome: Props["outcome"]): string[] {
  const date = day ? `, ${dayText(day, { dateStyle: "medium" })}` : "";
  const title = `Word Ladder${date}: ${from} to ${to}`;
  if (!outcome) return [title];
  const { result, par } = outcome;
  const squares = Array.from({ length: result.steps }, (_, step) => (step < par ? "🟦" : "🟨"));
  return [title, `${squares.join("")} ${score(result, par)}`];
}
