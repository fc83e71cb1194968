import type { ComponentChildren, JSX } from "preact";

interface Props {
  label: string;
  onFile: (file: File) => void;
  /** With these, it is a large target that says what it takes. */
  children?: ComponentChildren;
}

export function FileButton({ label, onFile, children }: Props): JSX.Element {
  return (
    <label class={children ? "file drop-zone" : "file"}>
      <input
        type="file"
        class="spoken"
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) onFile(input.files[0]);
          // Or choosing the same file again, once it is mended, would be no change.
          input.value = "";
        }}
      />
      <span class={children ? "button primary" : "button"}>{label}</span>
      {children}
    </label>
  );
}
