import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { goTo, type ListName } from "../address";
import { DIFFICULTIES } from "../labels";
import { isRefusal, Setback } from "../engine/Setback";
import type { Api } from "../engine/worker";
import { gameThread } from "../engine/threads";
import { usePress } from "../engine/usePress";
import { randomSeed } from "../seed";
import { stored } from "../store/store";
import { Checkbox, Choice, Form, TextField, type Values } from "../ui/fields";
import { Status } from "../ui/Status";
import { ListChoice, preferredList } from "../words/ListChoice";
import { ownList } from "../words/ownList";
import { dailyPuzzle } from "./daily";
import { currentDay, dayAfter } from "./days";

/** The id of the form that draws a puzzle, so that a finished game can send it too. */
export const DRAW_FORM = "draw";

/** Longer English words have too few ladders of common words. */
const ENGLISH_LENGTHS = [3, 4, 5, 6];
const USUAL_LENGTH = 4;
const OFFERED_LENGTHS = 6;
const UNSPOILT_DAYS = 180;
/** Wider than the default, so that every length has easy puzzles and hard ones. */
const STEPS = "3-8";
const LINKED = "Ends that belong together";

interface Pair {
  from: string;
  to: string;
}

interface Wanted {
  length: string;
  difficulty: string;
  linked: boolean;
}

function lengthsOf(list: ListName): number[] {
  const own = list === "own" ? ownList()?.report.lengths : undefined;
  if (!own) return ENGLISH_LENGTHS;
  const playable = own.filter((length) => length >= 3);
  return (playable.length > 0 ? playable : own).slice(0, OFFERED_LENGTHS);
}

/** Those that the player has begun, and those of the coming days, which a new puzzle would spoil. */
function stalePairs(): Pair[] {
  const coming = Array.from({ length: UNSPOILT_DAYS }, (_, days) =>
    dailyPuzzle(dayAfter(currentDay(), days)),
  );
  return [...stored().games, ...coming].map(({ from, to }) => ({ from, to }));
}

async function newPuzzle(api: Api, wanted: Wanted): Promise<Pair> {
  const request = { ...wanted, steps: STEPS, seed: randomSeed(), orFewer: true };
  const first = async (exclude: Pair[]): Promise<Pair | undefined> => {
    try {
      return (await api.draw("generate", { ...request, exclude })).rows[0];
    } catch (thrown) {
      // The engine's remedies name conditions that a player cannot change.
      if (isRefusal(thrown) && thrown.exist === 0) return undefined;
      throw thrown;
    }
  };
  const fresh = await first(stalePairs());
  if (fresh) return fresh;
  const kind = `${wanted.difficulty} ${wanted.linked ? "linked " : ""}puzzle of ${wanted.length} letters`;
  const way = wanted.linked ? `untick “${LINKED}”` : "try another length or difficulty";
  throw new Setback(
    (await first([]))
      ? `every ${kind} is one that you have played, or is kept for a day to come: ${way}`
      : `there is no ${kind}: ${way}`,
  );
}

export function OtherPuzzles(): JSX.Element {
  const [list, setList] = useState(preferredList);
  const [pressDraw, drawing] = usePress();
  const [pressChoose, choosing] = usePress();

  const start = (from: string, to: string, linked = false): void => {
    goTo("play", { from, to, linked, list });
    scrollTo(0, 0);
  };
  const draw = (values: Values): void => {
    const linked = values("linked") !== "";
    const [length, difficulty] = [values("length"), values("difficulty")];
    pressDraw(
      list,
      (api) => newPuzzle(api, { length, difficulty, linked }),
      ({ from, to }) => start(from, to, linked),
    );
  };
  const choose = (values: Values): void => {
    const game = { from: values("from"), to: values("to"), played: [] };
    pressChoose(
      gameThread(list),
      (api) => api.open(game),
      ({ ladder, target }) => start(ladder[0]?.word ?? "", target.word),
    );
  };

  const lengths = lengthsOf(list);
  return (
    <>
      <section class="panel">
        <h2>Another puzzle</h2>
        <Form id={DRAW_FORM} onSend={draw}>
          <ListChoice value={list} onChange={setList} />
          <Choice
            key={list}
            name="length"
            label="Letters"
            options={lengths.map((length) => [String(length), String(length)])}
            value={String(lengths.includes(USUAL_LENGTH) ? USUAL_LENGTH : lengths[0])}
          />
          <Choice name="difficulty" label="Difficulty" options={DIFFICULTIES} value="medium" />
          {list === "english" && <Checkbox name="linked" label={LINKED} checked />}
          <button class="button primary">New puzzle</button>
          <Status progress={drawing} />
        </Form>
      </section>
      <section class="panel">
        <h2>Any two words</h2>
        <Form onSend={choose}>
          <div class="row">
            <TextField name="from" label="From" placeholder="love" required />
            <TextField name="to" label="To" placeholder="hate" required />
          </div>
          <button class="button">Play these</button>
          <Status progress={choosing} />
        </Form>
      </section>
    </>
  );
}
