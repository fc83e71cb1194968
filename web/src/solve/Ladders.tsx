import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ShownLadder } from "../../generated/full";
import { LadderFrame } from "../ui/Ladder";
import { Tiles } from "../ui/Tiles";
import { counted } from "../wording";
import { hasTable, OWN, type Source } from "../words/source";
import { WordCard } from "./WordCard";

interface Props {
  /** Each with its title. */
  ladders: [string, ShownLadder | null | undefined][];
  source: Source;
  onStrike?: (word: string) => void;
}

/** The ladders of an answer, whose words can be tapped. */
export function Ladders({ ladders, source, onStrike }: Props): JSX.Element {
  const hasMasks = ladders.some(([, ladder]) => ladder?.masked.length);
  const hasMeanings = hasTable(source, "clues") || source === OWN;
  return (
    <>
      <div class="best-ladders">
        {ladders.map(
          ([title, ladder]) =>
            ladder && (
              <div key={title}>
                <h3 class="eyebrow">
                  {title} · {counted(ladder.rungs.length - 1, "step")}
                </h3>
                <TappedLadder label={title} ladder={ladder} source={source} onStrike={onStrike} />
              </div>
            ),
        )}
      </div>
      <p class="legend">
        Tap a word {hasMeanings && "for its meaning, or "}to strike it out.
        {hasMasks && " Dots hide a coarse word."}
      </p>
    </>
  );
}

interface LadderProps extends Omit<Props, "ladders"> {
  label: string;
  ladder: ShownLadder;
}

function TappedLadder({ label, ladder, source, onStrike }: LadderProps): JSX.Element {
  const { rungs, masked } = ladder;
  const [open, setOpen] = useState<number>();
  const isEnd = (step: number): boolean => step === 0 || step === rungs.length - 1;
  const word = open === undefined ? undefined : rungs[open]?.word;
  const letters = Math.max(...rungs.map((rung) => rung.letters.length));
  return (
    <>
      <LadderFrame label={label} letters={letters} look="small">
        {rungs.map((rung, step) => (
          <li key={step} class={isEnd(step) ? "rung end" : "rung"}>
            <span class="side">{step || ""} </span>
            <button
              type="button"
              class="tapped"
              disabled={masked.includes(step)}
              aria-expanded={step === open}
              onClick={() => setOpen(step === open ? undefined : step)}
            >
              <span class="spoken">{rung.word}</span>
              <Tiles
                letters={rung.letters}
                marks={(at) => rung.changed.includes(at) && "changed"}
              />
            </button>
            {!rung.common && <span class="side after"> rare</span>}
          </li>
        ))}
      </LadderFrame>
      <div aria-live="polite">
        {word && (
          <WordCard
            key={word}
            word={word}
            source={source}
            onStrike={isEnd(open ?? 0) ? undefined : onStrike}
          />
        )}
      </div>
    </>
  );
}
