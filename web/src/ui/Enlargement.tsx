import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";

export const SVG = "image/svg+xml";

/** A drawing is an image and not part of the page, so that no word in it can act as markup. */
export function svgAddress(svg: string): string {
  return `data:${SVG},${encodeURIComponent(svg)}`;
}

interface Props {
  label: string;
  /** Where the picture starts, in its own pixels. It opens there. */
  start?: [number, number];
  children: ComponentChildren;
}

/** A button that shows a picture at its full size, over the whole window. */
export function Enlargement({ label, start = [0, 0], children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const open = (): void => {
    dialog.current?.showModal();
    const image = frame.current?.querySelector("img");
    if (!frame.current || !image) return;
    const { clientWidth, clientHeight } = frame.current;
    const [x, y] = [start[0] + image.offsetLeft, start[1] + image.offsetTop];
    frame.current.scrollTo(x - clientWidth / 2, y - clientHeight / 2);
  };
  return (
    <>
      <button type="button" class="button" onClick={open}>
        Enlarge
      </button>
      <dialog ref={dialog} class="enlargement" aria-label={label}>
        <div ref={frame} role="group" aria-label="Picture" tabIndex={0}>
          {children}
        </div>
        <button type="button" class="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </dialog>
    </>
  );
}
