import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { Asking } from "../engine/EngineThread";
import { useAnswer } from "../engine/useAnswer";
import type { Named, Preview, Section } from "../engine/worker";
import { remedyText } from "../labels";
import { Enlargement, svgAddress } from "../ui/Enlargement";
import { Icon } from "../ui/Icon";
import { Status } from "../ui/Status";

/** A page of the PDF, drawn by the code that makes it. */
export function PagePreview(props: {
  pages: { sections: Section[]; options: Named };
}): JSX.Element {
  const { sections, options } = props.pages;
  const [wanted, setWanted] = useState(1);
  const draw = useCallback<Asking<Preview>>(
    (api) => api.preview(sections, options, wanted),
    [sections, options, wanted],
  );
  const [preview, progress] = useAnswer("english", draw);
  if (!preview) {
    return (
      <div class="preview">
        <div class={progress.isBusy ? "paper waiting" : undefined}>
          <Status
            progress={progress}
            offer={(remedy) => {
              const text = remedyText(remedy);
              return text ? { text } : undefined;
            }}
          />
        </div>
      </div>
    );
  }

  const { svg, pages } = preview;
  const page = Math.min(wanted, pages);
  const image = <img src={svgAddress(svg)} alt={`Printed page ${preview.page} of ${pages}`} />;
  // The pages go round, so the answers at the back are one press away.
  const turn = (label: string, by: number): JSX.Element => (
    <button
      type="button"
      class={by < 0 ? "button quiet backward" : "button quiet"}
      aria-label={label}
      onClick={() => setWanted(((page - 1 + by + pages) % pages) + 1)}
    >
      <Icon name="arrow" />
    </button>
  );
  return (
    <div class="preview">
      <div class="paper" aria-busy={progress.isBusy}>
        {image}
      </div>
      <div class="actions pager">
        {turn("Previous page", -1)}
        <span role="status">
          Page {preview.page} of {pages}
        </span>
        {turn("Next page", 1)}
        <Enlargement label="The printed page">{image}</Enlargement>
      </div>
    </div>
  );
}
