import type { JSX } from "preact";
import type { Picture } from "../../generated/full";
import { download } from "../ui/download";
import { Icon } from "../ui/Icon";
import { Enlargement, SVG, svgAddress } from "../ui/Enlargement";
import { sentence } from "../wording";

interface Props {
  picture: Picture;
  from: string;
  to: string;
}

/** How far across the first word stands. A wide picture's top is empty everywhere else. */
function startOf(svg: string): number {
  const [, width, x] = / width="(\d+)".*?<text class="word[^"]*" x="([\d.]+)"/s.exec(svg) ?? [];
  return Number(x) / Number(width);
}

export function AllLadders({ picture, from, to }: Props): JSX.Element {
  if (picture.kind === "tooLarge") return <p class="note">{sentence(picture.why)}</p>;
  const image = <img src={svgAddress(picture.svg)} alt={picture.description} />;
  return (
    <div class="all-ladders">
      <h3 class="eyebrow">All the shortest ladders</h3>
      <div class="picture">{image}</div>
      <div class="actions centred">
        <Enlargement label="All the shortest ladders" start={startOf(picture.svg)}>
          {image}
        </Enlargement>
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
