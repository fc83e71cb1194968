import type { JSX, RefObject } from "preact";
import { useState } from "preact/hooks";
import { VERBATIM } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { lettersOf } from "../ui/letters";
import { Tiles } from "../ui/Tiles";

const MOST_EXTRA_TILES = 3;

interface Props {
  step: number;
  length: number;
  label: string;
  hinted?: number;
  inputRef: RefObject<HTMLInputElement | null>;
  onEnter: (typed: string) => void;
}

/** The rung being typed: a real text box, for every keyboard and screen reader, under its tiles. */
export function EntryRung({ step, length, label, hinted, inputRef, onEnter }: Props): JSX.Element {
  const [{ letters, caret }, setDraft] = useState({ letters: [] as string[], caret: 0 });

  const mirror = (input: HTMLInputElement): void => {
    const beforeCaret = input.value.slice(0, input.selectionStart ?? undefined);
    setDraft({
      letters: lettersOf(input.value.toLowerCase()),
      caret: lettersOf(beforeCaret).length,
    });
  };
  const tidy = (input: HTMLInputElement): void => {
    const unspaced = input.value.replace(/\s/g, "");
    if (unspaced !== input.value) input.value = unspaced;
    mirror(input);
  };
  const send = (event: Event): void => {
    event.preventDefault();
    const input = inputRef.current;
    if (!input?.value) return;
    onEnter(input.value);
    input.value = "";
    mirror(input);
  };
  // A word that is too long is shown so and refused, where cutting it would play another word.
  const tiles = Math.min(Math.max(letters.length, length), length + MOST_EXTRA_TILES);
  const marks = (position: number): string =>
    [
      position === Math.min(caret, tiles - 1) && "caret",
      position === hinted && "hinted",
      position >= length && "extra",
    ]
      .filter(Boolean)
      .join(" ");

  return (
    <li class="rung entry">
      <span class="side" aria-hidden="true">
        {step}
      </span>
      <form onSubmit={send}>
        <Tiles
          letters={Array.from({ length: tiles }, (_, position) => letters[position] ?? "")}
          marks={marks}
        />
        <input
          {...VERBATIM}
          ref={inputRef}
          aria-label={label}
          enterKeyHint="go"
          // Changing the text in the middle of a composed letter would break the composing.
          onInput={(event) => (event.isComposing ? mirror : tidy)(event.currentTarget)}
          onCompositionEnd={(event) => tidy(event.currentTarget)}
          onKeyUp={(event) => mirror(event.currentTarget)}
          onClick={({ currentTarget: input }) => {
            input.setSelectionRange(input.value.length, input.value.length);
            mirror(input);
          }}
        />
        <button
          class="enter"
          aria-label="Play this word"
          disabled={letters.length === 0}
          onMouseDown={keepFocus}
        >
          <Icon name="enter" />
        </button>
      </form>
    </li>
  );
}

/** For a button's mousedown: the text box keeps the focus, and so a phone keeps its keyboard. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}
