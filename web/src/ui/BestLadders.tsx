import type { JSX } from "preact";
import type { Rung } from "../../generated/play";
import { counted } from "../wording";
import { Ladder } from "./Ladder";

/** The best ladder, and beside it one of common words where the best needs a rare one. */
export function BestLadders({
  best,
  everyday,
}: {
  best: Rung[];
  everyday?: Rung[] | null;
}): JSX.Element {
  return (
    <div class="best-ladders">
      <Titled title="Best ladder" rungs={best} />
      {everyday && <Titled title="In common words" rungs={everyday} />}
    </div>
  );
}

function Titled({ title, rungs }: { title: string; rungs: Rung[] }): JSX.Element {
  return (
    <div>
      <h3 class="eyebrow">
        {title} · {counted(rungs.length - 1, "step")}
      </h3>
      <Ladder label={title} rungs={rungs} />
    </div>
  );
}
