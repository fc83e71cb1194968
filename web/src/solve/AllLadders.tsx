import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Picture } from "../../generated/full";
import { download } from "../ui/download";
import { Icon } from "../ui/Icon";
import { sentence } from "../wording";

const SVG = "image/svg+xml";

interface Props {
  picture: Picture;
  from: string;
  to: string;
}

/** The picture is an image and not part of the page, so that no word in it can act as markup. */
export function AllLadders({ picture, from, to }: Props): JSX.Element {
  const [isFullSize, setFullSize] = useState(false);
  if (picture.kind === "tooLarge") return <p class="note">{sentence(picture.why)}</p>;
  return (
    <div class="all-ladders">
      <h3 class="eyebrow">All the shortest ladders</h3>
      <div
        class={isFullSize ? "picture full-size" : "picture"}
        role="group"
        aria-label="Picture"
        tabIndex={isFullSize ? 0 : undefined}
      >
        <img src={`data:${SVG},${encodeURIComponent(picture.svg)}`} alt={picture.description} />
      </div>
      <div class="actions centred">
        <button type="button" class="button" onClick={() => setFullSize(!isFullSize)}>
          {isFullSize ? "Fit to page" : "Enlarge"}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => download(`${from}-${to}.svg`, SVG, picture.svg)}
        >
          <Icon name="download" />
          Save picture
        </button>
      </div>
    </div>
  );
}
