import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { goTo, linkTo, replaceAddress } from "../address";
import { randomSeed } from "../seed";
import "../styles/make.css";
import { ownList } from "../words/ownList";
import { ENGLISH, MissingList, OWN, type Source } from "../words/source";
import { JobPicker } from "./JobPicker";
import { JOBS } from "./jobs";
import { MakeForm, type Choices } from "./MakeForm";
import { fieldsOf, hasCondition, layoutOf, linkWith, orderOf, runKey, type Order } from "./order";
import { PuzzleSheet } from "./PuzzleSheet";

const LOCAL_PAPER = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";

/** What a job says until it has been given its words. */
const WAITING = {
  words: [
    "Type this week’s words",
    "They are joined by everyday words. Short ones work best, since a long word has few neighbours.",
  ],
  text: [
    "Paste your ladders",
    "Put each on a line of its own. Or open a workbook that this page made, with your changes.",
  ],
} as const;

export function MakeView({ query }: { query: URLSearchParams }): JSX.Element {
  const order = useMemo(() => orderOf(query), [query]);
  return query.size === 0 ? <JobPicker /> : <Workbench order={order} />;
}

function markOf(source: Source): string {
  return (source === OWN && ownList()?.report.fingerprint) || "";
}

/** The address holds the seed and the paper, so that a reload or a link gives the same pages. */
function settled(order: Order): Order {
  const needsSeed = !order.conditions.seed && hasCondition(order.job, "seed");
  const needsPaper = !order.printing.paper && !["book", "card"].includes(layoutOf(order));
  if (!needsSeed && !needsPaper) return order;
  return {
    ...order,
    mark: order.mark || (needsSeed ? markOf(order.source) : ""),
    conditions: { ...order.conditions, ...(needsSeed && { seed: randomSeed() }) },
    printing: { ...order.printing, ...(needsPaper && { paper: LOCAL_PAPER }) },
  };
}

/** The order after a press of the form. Swaps last while they still mean the same puzzles. */
function reordered(order: Order, choices: Choices): Order {
  const next = settled({ ...order, ...choices, mark: markOf(choices.source), isUnclued: false });
  if (runKey(next) === runKey(order)) return next;
  const clued = { ...next, conditions: { ...next.conditions, clues: "1" } };
  const isOnlyUnclued = order.swaps !== "" && runKey(clued) === runKey(order);
  return isOnlyUnclued ? { ...clued, isUnclued: true } : { ...next, swaps: "" };
}

function Workbench({ order }: { order: Order }): JSX.Element | null {
  /** The last press of the form: where it was made, and where it led. */
  const [press, setPress] = useState<{ from: Order; to: string; count: number }>();
  const isSettled = settled(order) === order;
  useLayoutEffect(() => {
    if (isSettled) return;
    replaceAddress("make", fieldsOf(settled(order)));
  }, [order, isSettled]);
  if (!isSettled) return null;

  const send = (choices: Choices): void => {
    const next = reordered(order, choices);
    setPress({ from: order, to: linkWith(next), count: (press?.count ?? 0) + 1 });
    goTo("make", fieldsOf(next));
  };
  const before = press?.to === linkWith(order) ? press.from : undefined;
  const { title, purpose, main } = JOBS[order.job];
  const waiting = (["words", "text"] as const).find(
    (name) => main.includes(name) && order.conditions[name] === "",
  );
  const key = JSON.stringify([
    runKey(order),
    order.conditions.number,
    order.isUnclued,
    press?.count,
  ]);

  return (
    <div key={key} class="columns form-first">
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
        ) : waiting ? (
          <div class="blank">
            <h2>{WAITING[waiting][0]}</h2>
            <p class="lead">{WAITING[waiting][1]}</p>
          </div>
        ) : (
          <PuzzleSheet order={order} news={before && <News before={before} order={order} />} />
        )}
      </section>
    </div>
  );
}

/** What a press of the form did that may not be seen. */
function News({ before, order }: { before: Order; order: Order }): JSX.Element | null {
  if (linkWith(before) === linkWith(order) && order.job !== "own") {
    return (
      <p class="note" role="status">
        Nothing was changed, so these are the same. For others, press “Shuffle”.
      </p>
    );
  }
  return before.swaps && !order.swaps ? (
    <p class="note" role="status">
      These are other puzzles, so your swaps do not apply.{" "}
      <a href={linkWith(before)}>Go back to the sheet that has them</a>
    </p>
  ) : null;
}
