import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { LABELS } from "../labels";
import { Form, TextField, valuesOf, type Values } from "../ui/fields";
import { ENGLISH, SourceChoice } from "../words/source";
import { ConditionControl, LINKED } from "./ConditionControl";
import { JOBS, type Condition } from "./jobs";
import { conditionsOf, makesChains, type Order } from "./order";

export type Choices = Pick<Order, "source" | "conditions" | "seed">;

/** The word data has these for English only. */
const ENGLISH_ONLY: Condition[] = ["theme", "age", "clues", "pattern"];

interface Props {
  order: Order;
  /** An empty seed asks for a new one. */
  onSend: (choices: Choices) => void;
}

export function MakeForm({ order, onSend }: Props): JSX.Element {
  const { job, conditions } = order;
  const { main, more, offersOwnList, start } = JOBS[job];
  const [source, setSource] = useState(order.source);
  const [as, setAs] = useState(conditions.as);
  const form = useRef<HTMLFormElement>(null);

  const send = (values: Values, seed: string): void => {
    const value = (name: Condition): string => {
      const isLinked = values("theme") === LINKED;
      if (name === "linked") return isLinked ? "1" : "";
      return name === "theme" && isLinked ? "" : values(name);
    };
    onSend({ source, conditions: conditionsOf(job, value), seed });
  };

  const isChain = makesChains(job, as);
  const applies = (name: Condition): boolean =>
    (source === ENGLISH || !ENGLISH_ONLY.includes(name)) && !(isChain && name === "common");
  const controls = (names: Condition[]): JSX.Element[] =>
    names
      .filter(applies)
      .map((name) => (
        <ConditionControl key={name} name={name} order={order} isChain={isChain} onAs={setAs} />
      ));
  const isChanged = (name: Condition): boolean =>
    conditions[name] !== "" && conditions[name] !== (start[name] === true ? "1" : start[name]);

  return (
    <Form formRef={form} onSend={(values) => send(values, values("seed"))}>
      <div class="conditions">
        <SourceChoice value={source} offersOwn={offersOwnList} onChange={setSource} />
        {controls(main)}
      </div>
      <details open={more.some(isChanged)}>
        <summary>More</summary>
        <div class="conditions">
          {controls(more)}
          <TextField name="seed" label={LABELS.seed} value={order.seed} placeholder="any" numeric />
        </div>
      </details>
      <div class="actions even">
        <button class="button primary">Make puzzles</button>
        <button
          type="button"
          class="button"
          onClick={() => form.current?.reportValidity() && send(valuesOf(form.current), "")}
        >
          Shuffle
        </button>
      </div>
    </Form>
  );
}
