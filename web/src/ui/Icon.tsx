import type { JSX } from "preact";

const STROKES = {
  enter: "M19 6v6a3 3 0 0 1-3 3H5m4-4-4 4 4 4",
  undo: "M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10",
  hint: "M9.5 21h5M9 17.5h6V16c0-2 3-3 3-7A6 6 0 0 0 6 9c0 4 3 5 3 7z",
  clue: "M5 5h14v11h-8l-4 4v-4H5zM9 9h6M9 12.5h4",
  share: "M12 15V4M8 8l4-4 4 4M5 13v6h14v-6",
  download: "M12 4v11m-4-4 4 4 4-4M5 20h14",
  swap: "M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4",
  arrow: "M4 12h15m-5-5 5 5-5 5",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
