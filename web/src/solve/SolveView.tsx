import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { linkTo } from "../address";
import { ownList } from "../words/ownList";
import { ENGLISH, MissingList, OWN } from "../words/source";
import { askedOf, linkWith } from "./question";
import { Solution } from "./Solution";
import { SolveForm } from "./SolveForm";

const EXAMPLES: [string, string][] = [
  ["cold", "warm"],
  ["love", "hate"],
  ["ape", "man"],
  ["flour", "bread"],
];

export function SolveView({ query }: { query: URLSearchParams }): JSX.Element {
  const asked = useMemo(() => askedOf(query), [query]);
  const initial = query.size === 0 && ownList() ? { ...asked, source: OWN } : asked;

  // Each press of Solve gives a new `query`, and so a new answer that takes the focus.
  return (
    <div key={query} class="columns form-first">
      <section class="panel">
        <h1>Solve a ladder</h1>
        <p class="lead">The shortest way from one word to another, or the words that fit.</p>
        <SolveForm asked={initial} />
      </section>
      <section class="card solution">
        {asked.from === "" || asked.to === "" ? (
          <Examples />
        ) : asked.source === OWN && !ownList() ? (
          <MissingList inEnglish={linkWith(asked, { source: ENGLISH })} />
        ) : (
          <Solution asked={asked} />
        )}
      </section>
    </div>
  );
}

function Examples(): JSX.Element {
  return (
    <div class="blank">
      <h2>Give it two words</h2>
      <p class="lead">
        You get the best ladder, and a picture of all that are as short. Or try one of these:
      </p>
      <div class="actions centred">
        {EXAMPLES.map(([from, to]) => (
          <a key={from} class="button" href={linkTo("solve", { from, to })}>
            {from} to {to}
          </a>
        ))}
      </div>
    </div>
  );
}
