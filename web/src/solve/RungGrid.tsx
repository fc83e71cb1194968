import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Select } from "../ui/controls";
import { VERBATIM } from "../ui/fields";
import { lettersOf } from "../ui/letters";

const [USUAL_RUNGS, USUAL_LETTERS] = [5, 4];
const [MOST_RUNGS, MOST_LETTERS] = [16, 8];
const IS_LETTER = /^[\p{L}\p{N}]/u;

function counts(least: number, most: number): [string, string][] {
  return Array.from({ length: most - least + 1 }, (_, at) => [`${least + at}`, `${least + at}`]);
}

/** Two words alone are the ends of a ladder that has rungs between them. */
function gridOf(rungs: string[]): string[][] {
  const rows = rungs.map((rung) => lettersOf(rung).map((it) => (IS_LETTER.test(it) ? it : "")));
  if (rows.length > 2) return rows;
  return [rows[0] ?? [], ...Array.from({ length: USUAL_RUNGS - 2 }, () => []), rows[1] ?? []];
}

/** A box for each letter of each rung. The form gets the rungs as patterns, under `name`. */
export function RungGrid({ name, rungs }: { name: string; rungs: string[] }): JSX.Element {
  const [grid, setGrid] = useState(() => gridOf(rungs));
  const [length, setLength] = useState(() => {
    const longest = Math.max(...grid.map((row) => row.length));
    return longest > 1 ? longest : USUAL_LETTERS;
  });
  const frame = useRef<HTMLDivElement>(null);
  const rows = grid.map((row) => Array.from({ length }, (_, at) => row[at] ?? ""));
  const pattern = (row: string[]): string =>
    row.some(Boolean) ? row.map((letter) => letter || "?").join("") : "_";

  const focus = (cell: number): void => frame.current?.querySelectorAll("input")[cell]?.focus();
  /** A word that is pasted fills the boxes from here, and a space or a point leaves one empty. */
  const fill = (cell: number, input: HTMLInputElement): void => {
    const cells = rows.flat();
    const typed = lettersOf(input.value.toLowerCase());
    // The box's own letter is still there, unless it was selected.
    const old = typed.length > 1 ? typed.indexOf(cells[cell] ?? "") : -1;
    const letters = old < 0 || typed.length > 2 ? typed : typed.toSpliced(old, 1);
    const kept = (letters.length > 0 ? letters : [""]).map((it) => (IS_LETTER.test(it) ? it : ""));
    const filled = cells.toSpliced(cell, kept.length, ...kept);
    input.value = kept[0] ?? "";
    setGrid(rows.map((_, at) => filled.slice(at * length, (at + 1) * length)));
    focus(cell + letters.length);
  };
  const move = (cell: number, event: KeyboardEvent): void => {
    const isEmpty = rows.flat()[cell] === "";
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -length, ArrowDown: length };
    const step = { ...steps, Backspace: isEmpty ? -1 : 0 }[event.key];
    if (!step) return;
    event.preventDefault();
    focus(cell + step);
  };
  // The last rung is usually the goal, so it stays last.
  const resize = (count: number): void =>
    setGrid([
      ...Array.from({ length: count - 1 }, (_, at) => grid.slice(0, -1)[at] ?? []),
      ...grid.slice(-1),
    ]);

  return (
    <>
      <div class="row">
        <Select
          label="Rungs"
          value={String(rows.length)}
          options={counts(3, MOST_RUNGS)}
          onChange={(count) => resize(Number(count))}
        />
        <Select
          label="Letters"
          value={String(length)}
          options={counts(2, MOST_LETTERS)}
          onChange={(count) => setLength(Number(count))}
        />
      </div>
      <fieldset class="field">
        <legend>Type the letters that you know</legend>
        <div ref={frame} class="rung-grid">
          {rows.map((row, rung) => (
            <div key={rung}>
              {row.map((letter, at) => (
                <input
                  {...VERBATIM}
                  key={at}
                  class="letter"
                  aria-label={`Rung ${rung + 1}, letter ${at + 1}`}
                  value={letter}
                  onFocus={(event) => event.currentTarget.select()}
                  onInput={(event) => fill(rung * length + at, event.currentTarget)}
                  onKeyDown={(event) => move(rung * length + at, event)}
                />
              ))}
            </div>
          ))}
        </div>
      </fieldset>
      <input type="hidden" name={name} value={rows.map(pattern).join(",")} />
    </>
  );
}
