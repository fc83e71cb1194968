import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { goTo, linkTo, replaceAddress } from "../address";
import { randomSeed } from "../seed";
import { ownList } from "../words/ownList";
import { ENGLISH, MissingList, OWN, type Source } from "../words/source";
import { JobPicker } from "./JobPicker";
import { JOBS } from "./jobs";
import { MakeForm, type Choices } from "./MakeForm";
import { fieldsOf, linkWith, orderOf, runKey, type Order } from "./order";
import { PuzzleSheet } from "./PuzzleSheet";

export function MakeView({ query }: { query: URLSearchParams }): JSX.Element {
  const order = useMemo(() => orderOf(query), [query]);
  return query.size === 0 ? <JobPicker /> : <Workbench order={order} />;
}

function markOf(source: Source): string {
  return (source === OWN && ownList()?.report.fingerprint) || "";
}

/** The order after a press of the form. Swaps last while they still mean the same puzzles. */
function reordered(order: Order, choices: Choices): Order {
  const next = { ...order, ...choices, mark: markOf(choices.source) };
  const { number } = next.conditions;
  const renumbered = { ...order, conditions: { ...order.conditions, number } };
  const isKept = (place: string): boolean => Number(place) <= Number(number);
  const swaps = runKey(renumbered) === runKey(next) ? order.swaps.split(",").filter(isKept) : [];
  return { ...next, swaps: swaps.join(",") };
}

function Workbench({ order }: { order: Order }): JSX.Element | null {
  const [repeat, setRepeat] = useState({ address: "", presses: 0 });
  // The address always holds the seed, so that a reload or a link gives the same sheet.
  useLayoutEffect(() => {
    if (order.seed) return;
    const seeded = { ...order, seed: randomSeed(), mark: order.mark || markOf(order.source) };
    replaceAddress("make", fieldsOf(seeded));
  }, [order]);
  if (!order.seed) return null;

  const run = runKey(order);
  const send = (choices: Choices): void => {
    const next = reordered(order, { ...choices, seed: choices.seed || randomSeed() });
    const isSame = runKey(next) === run;
    setRepeat({
      address: isSame ? linkWith(next, {}) : "",
      presses: repeat.presses + Number(isSame),
    });
    goTo("make", fieldsOf(next));
  };

  const { title, purpose } = JOBS[order.job];
  return (
    <div key={`${run} ${repeat.presses}`} class="columns form-first">
      <section class="panel">
        <a class="back" href={linkTo("make")}>
          Make something else
        </a>
        <h1>{title}</h1>
        <p class="lead">{purpose}</p>
        <MakeForm order={order} onSend={send} />
      </section>
      <section class="card made">
        {order.source === OWN && !ownList() ? (
          <MissingList inEnglish={linkWith(order, { source: ENGLISH, mark: "" })} />
        ) : order.job === "spelling" && order.conditions.words === "" ? (
          <div class="blank">
            <h2>Type this week’s words</h2>
            <p class="lead">
              They are joined by everyday words. Short ones work best, since a long word has few
              neighbours.
            </p>
          </div>
        ) : (
          <PuzzleSheet order={order} isRepeat={repeat.address === linkWith(order, {})} />
        )}
      </section>
    </div>
  );
}
