import type { ComponentChildren, JSX } from "preact";
import type { Rung } from "../../generated/play";
import { Tiles } from "./Tiles";

interface FrameProps {
  label: string;
  /** The longest word's letters, which set the size of a tile. */
  letters: number;
  look?: string;
  children: ComponentChildren;
}

/** Two rails, with rungs between them. */
export function LadderFrame({ label, letters, look = "", children }: FrameProps): JSX.Element {
  return (
    <div class={`ladder ${look}`} style={{ "--letters": letters }}>
      <ol aria-label={label}>{children}</ol>
    </div>
  );
}

interface RungProps {
  rung: Rung;
  /** Written beside the rail: the step's number, or which end this is. */
  side: string | number;
  isEnd: boolean;
  hinted?: number;
}

export function WordRung({ rung, side, isEnd, hinted }: RungProps): JSX.Element {
  const marks = (position: number): string =>
    [rung.changed.includes(position) && "changed", position === hinted && "hinted"]
      .filter(Boolean)
      .join(" ");
  return (
    <li class={isEnd ? "rung end" : "rung"}>
      <span class="side">{side} </span>
      <span class="spoken">{rung.word}</span>
      <Tiles letters={rung.letters} marks={marks} />
      {!rung.common && <span class="side after"> rare</span>}
    </li>
  );
}

/** A whole ladder, to read. */
export function Ladder({ label, rungs }: { label: string; rungs: Rung[] }): JSX.Element {
  const letters = Math.max(...rungs.map((rung) => rung.letters.length));
  return (
    <LadderFrame label={label} letters={letters} look="small">
      {rungs.map((rung, step) => (
        <WordRung
          key={step}
          rung={rung}
          side={step || ""}
          isEnd={step === 0 || step === rungs.length - 1}
        />
      ))}
    </LadderFrame>
  );
}
