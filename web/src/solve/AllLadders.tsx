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

/** Where the first word stands. A large picture is empty far round it, whichever way it runs. */
function startOf(svg: string): [number, number] {
  const [, left, top] = /.*<g transform="translate\((\d+) (\d+)\)" font/s.exec(svg) ?? [];
  const [, x, y] = /<text class="word[^"]*" x="([\d.]+)" y="([\d.]+)"/.exec(svg) ?? [];
  return [Number(left) + Number(x), Number(top) + Number(y)];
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
