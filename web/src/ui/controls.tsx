/** Controls that follow a value from outside, and yet leave alone what the user is typing. */

import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { VERBATIM } from "./fields";

/** Safari refuses to change the address more than a few times a second. */
const PAUSE_MILLISECONDS = 300;

interface Props {
  name?: string;
  label: string;
  value: string;
  placeholder?: string;
  onChange?: (value: string) => void;
  /** Whether a text is heard, as one tidy line, once typing pauses, and not at each letter. */
  isPatient?: boolean;
}

const [DATE, TEXT] = [{ type: "date" }, { type: "text" }] as const;

const tidy = (text: string): string => text.replace(/\s+/g, " ").trim();

type TextControl = HTMLInputElement | HTMLTextAreaElement;

interface Typing<T> {
  ref: RefObject<T | null>;
  onInput: () => void;
  onChange: () => void;
}

function useTyping<T extends TextControl>({ value, onChange, isPatient }: Props): Typing<T> {
  const ref = useRef<T>(null);
  const timer = useRef<number | undefined>(undefined);
  const listener = useRef(onChange);
  listener.current = onChange;
  const forget = useRef((): void => {
    clearTimeout(timer.current);
    timer.current = undefined;
  }).current;

  useLayoutEffect(() => {
    const control = ref.current;
    if (control && !timer.current && tidy(control.value) !== tidy(value)) control.value = value;
  }, [value]);
  // What was typed under one address must not be written into the one that Back leads to.
  useLayoutEffect(() => {
    addEventListener("popstate", forget);
    return () => {
      removeEventListener("popstate", forget);
      forget();
    };
  }, [forget]);

  const tell = (): void => {
    if (!timer.current || !ref.current) return;
    forget();
    listener.current?.(tidy(ref.current.value));
  };
  const onInput = (): void => {
    forget();
    if (isPatient) timer.current = window.setTimeout(tell, PAUSE_MILLISECONDS);
    else onChange?.(ref.current?.value ?? "");
  };
  return { ref, onInput, onChange: tell };
}

export function Select(props: Props & { options: [string, string][] }): JSX.Element {
  const { name, label, value, options, onChange } = props;
  // A link may hold a value that is not on offer, and the form must not change it unseen.
  const isOffered = options.some(([option]) => option === value);
  const shown = isOffered ? options : [...options, [value, value]];
  const select = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => {
    if (select.current) select.current.value = value;
  }, [value, shown.length]);
  return (
    <div class="field">
      <label>
        <span>{label}</span>
        <select
          ref={select}
          name={name}
          onChange={(event) => onChange?.(event.currentTarget.value)}
        >
          {shown.map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}

/** Its value is `1` where it is ticked. */
export function Box({ name, label, value, onChange }: Props): JSX.Element {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        name={name}
        checked={value === "1"}
        onChange={(event) => onChange?.(event.currentTarget.checked ? "1" : "")}
      />
      {label}
    </label>
  );
}

export function TextLine(props: Props & { kind: string }): JSX.Element {
  const { name, label, placeholder, kind, isPatient } = props;
  return (
    <div class="field">
      <label>
        <span>{label}</span>
        <input
          {...(!isPatient && VERBATIM)}
          {...useTyping<HTMLInputElement>(props)}
          {...(kind === "date" ? DATE : TEXT)}
          name={name}
          placeholder={placeholder}
          inputMode={kind === "number" ? "numeric" : undefined}
        />
      </label>
    </div>
  );
}

/** A box for several words. */
export function WordBox(props: Props & { required?: boolean }): JSX.Element {
  const { name, label, placeholder, required } = props;
  return (
    <div class="field">
      <label>
        <span>{label}</span>
        <textarea
          {...VERBATIM}
          {...useTyping<HTMLTextAreaElement>(props)}
          name={name}
          rows={4}
          placeholder={placeholder}
          required={required}
        />
      </label>
    </div>
  );
}

/** One line of text that is edited where it stands. It wraps, and Enter ends the edit. */
export function InPlace(props: Props): JSX.Element {
  const typing = useTyping<HTMLTextAreaElement>({ ...props, isPatient: true });
  return (
    <textarea
      {...typing}
      class="in-place"
      aria-label={props.label}
      placeholder={props.placeholder}
      enterkeyhint="done"
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        typing.onChange();
      }}
    />
  );
}
