import type { FunctionComponent, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { UNREACHABLE } from "../engine/Setback";
import { Problem } from "./Status";

interface Props {
  query: URLSearchParams;
}

/** A view whose code is fetched when it is first opened. */
export function onDemand(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  let View: FunctionComponent<Props> | undefined;
  return function OnDemand({ query }): JSX.Element | null {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    useEffect(() => {
      load().then(
        (loaded) => {
          View = loaded;
          setOutcome("loaded");
        },
        () => setOutcome("failed"),
      );
    }, []);
    if (View) return <View query={query} />;
    // A browser remembers that a module failed, until the page is loaded again.
    return outcome === "failed" ? (
      <Problem>
        <p>{UNREACHABLE.message}</p>
        <button type="button" class="link" onClick={() => location.reload()}>
          Try again
        </button>
      </Problem>
    ) : null;
  };
}
