/** Controls that follow a value from outside, and yet leave alone what the user is typing. */

import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { VERBATIM } from "./fields";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function useShown<T extends Control>(value: string): RefObject<T | null> {
  const control = useRef<T>(null);
  useLayoutEffect(() => {
    if (control.current) control.current.value = value;
  }, [value]);
  return control;
}

interface Props {
  name?: string;
  label: string;
  value: string;
  placeholder?: string;
  /** Hears a finished change, and not each letter. */
  onChange?: (value: string) => void;
}

export function Select(props: Props & { options: [string, string][] }): JSX.Element {
  const { name, label, value, options, onChange } = props;
  // A link may hold a value that is not on offer, and the form must not change it unseen.
  const isOffered = options.some(([option]) => option === value);
  const shown = isOffered ? options : [...options, [value, value]];
  return (
    <div class="field">
      <label>
        <span>{label}</span>
        <select
          ref={useShown<HTMLSelectElement>(value)}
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

export function TextLine({ label, value, placeholder, onChange }: Props): JSX.Element {
  return (
    <div class="field">
      <label>
        <span>{label}</span>
        <input
          ref={useShown<HTMLInputElement>(value)}
          placeholder={placeholder}
          onChange={(event) => onChange?.(event.currentTarget.value)}
        />
      </label>
    </div>
  );
}

/** A box for several words. */
export function WordBox(props: Props & { required?: boolean }): JSX.Element {
  const { name, label, value, placeholder, required } = props;
  return (
    <div class="field">
      <label>
        <span>{label}</span>
        <textarea
          {...VERBATIM}
          ref={useShown<HTMLTextAreaElement>(value)}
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
export function InPlace({ label, value, placeholder, onChange }: Props): JSX.Element {
  return (
    <textarea
      ref={useShown<HTMLTextAreaElement>(value)}
      class="in-place"
      aria-label={label}
      placeholder={placeholder}
      enterkeyhint="done"
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        onChange?.(event.currentTarget.value);
      }}
      onChange={(event) => onChange?.(event.currentTarget.value)}
    />
  );
}
