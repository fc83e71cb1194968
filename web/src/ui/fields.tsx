/** Form controls. They keep their own values, which a form hands over when it is sent. */

import type { ComponentChildren, JSX, Ref } from "preact";
import { useId } from "preact/hooks";

/** The text of each named control; the boxes of one name give their values, with commas. */
export type Values = (name: string) => string;

export function valuesOf(form: HTMLFormElement): Values {
  const data = new FormData(form);
  return (name) =>
    data
      .getAll(name)
      .filter((value) => typeof value === "string")
      .join(",")
      .trim();
}

interface FormProps {
  id?: string;
  onSend: (values: Values) => void;
  formRef?: Ref<HTMLFormElement>;
  children: ComponentChildren;
}

export function Form({ id, onSend, formRef, children }: FormProps): JSX.Element {
  return (
    <form
      id={id}
      class="form"
      ref={formRef}
      onSubmit={(event) => {
        event.preventDefault();
        onSend(valuesOf(event.currentTarget));
      }}
    >
      {children}
    </form>
  );
}

/** Keeps phone keyboards from changing what was typed. */
export const VERBATIM = {
  autocomplete: "off",
  autocapitalize: "none",
  // This spelling sets the attribute. In lower case, Preact sets a property that takes "off" as true.
  autoCorrect: "off",
  spellcheck: false,
} as const;

interface Named {
  name: string;
  label: string;
}

interface TextProps extends Named {
  value?: string;
  placeholder?: string;
  required?: boolean;
  numeric?: boolean;
  suggestions?: string[];
}

export function TextField({
  name,
  label,
  value,
  placeholder,
  required,
  numeric,
  suggestions,
}: TextProps): JSX.Element {
  const listId = useId();
  return (
    <div class="field">
      <label>
        <span>{label}</span>
        <input
          {...VERBATIM}
          name={name}
          defaultValue={value}
          placeholder={placeholder}
          required={required}
          inputMode={numeric ? "numeric" : "text"}
          list={suggestions && listId}
        />
      </label>
      {suggestions && (
        <datalist id={listId}>
          {suggestions.map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      )}
    </div>
  );
}

interface ChoiceProps extends Named {
  /** Each value with its label. */
  options: [string, string][];
  value: string;
  onChange?: (value: string) => void;
}

export function Choice({ name, label, options, value, onChange }: ChoiceProps): JSX.Element {
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">
        {options.map(([option, text]) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              value={option}
              defaultChecked={option === value}
              onChange={() => onChange?.(option)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Checkbox({
  name,
  label,
  checked,
  value = "1",
}: Named & { checked?: boolean; value?: string }): JSX.Element {
  return (
    <label class="checkbox">
      <input type="checkbox" name={name} value={value} defaultChecked={checked} />
      {label}
    </label>
  );
}
