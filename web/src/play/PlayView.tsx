import type { JSX } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import { linkTo, listOf } from "../address";
import type { Asking } from "../engine/EngineThread";
import { gameThread } from "../engine/threads";
import { useAnswer } from "../engine/useAnswer";
import { Status } from "../ui/Status";
import { dailyPuzzle, type Daily } from "./daily";
import { GameBoard } from "./GameBoard";
import { OtherPuzzles } from "./OtherPuzzles";
import { loadGame, type PuzzleName } from "./savedGames";
import { gameOf, type GameState } from "./useGame";

const DAY = new Intl.DateTimeFormat("en-GB", { weekday: "long", day: "numeric", month: "long" });

export function PlayView({ query }: { query: URLSearchParams }): JSX.Element {
  const [today, yesterday] = useMemo(() => [dailyPuzzle(0), dailyPuzzle(1)], []);
  const puzzle: PuzzleName =
    query.has("from") || query.has("to")
      ? { list: listOf(query), from: query.get("from") ?? "", to: query.get("to") ?? "" }
      : { list: "english", from: today.from, to: today.to };
  const is = ({ from, to }: Daily): boolean =>
    puzzle.list === "english" && puzzle.from === from && puzzle.to === to;
  const day = [today, yesterday].find(is);
  const title = is(today) ? "Today’s puzzle" : is(yesterday) ? "Yesterday’s puzzle" : "Word ladder";

  return (
    <div class="columns">
      <section class="card game">
        <p class="eyebrow">
          {day ? DAY.format(day.date) : puzzle.list === "own" ? "With your own words" : "Free play"}
        </p>
        <h1>{title}</h1>
        <p class="lead">Change one letter at each step.</p>
        <OpenedGame key={JSON.stringify(puzzle)} {...puzzle} />
      </section>
      <div class="stack">
        <OtherPuzzles />
        <section class="panel">
          <h2>How to play</h2>
          <p>
            Type a word that differs from the one above it by one letter, and press Enter. No word
            may come twice. <b>Par</b> is the fewest steps there can be.
          </p>
          <p>
            {is(today) ? (
              <a href={linkTo("play", { from: yesterday.from, to: yesterday.to })}>
                Yesterday’s puzzle
              </a>
            ) : (
              <a href={linkTo("play")}>Today’s puzzle</a>
            )}
          </p>
        </section>
      </div>
    </div>
  );
}

function OpenedGame({ list, from, to }: PuzzleName): JSX.Element {
  const open = useCallback<Asking<GameState>>(
    async (api) => {
      // Games are saved under the engine's spelling of their ends, which a link need not use.
      const ends = gameOf(await api.open({ from, to, played: [] }));
      const saved = loadGame({ list, from: ends.from, to: ends.to });
      const board = await api.open({ ...ends, played: saved.played });
      const lost = saved.played.length > board.ladder.length - 1;
      const refusal = lost
        ? "Some saved steps do not fit the word list any more, and were taken back."
        : undefined;
      return { board, hintsUsed: saved.hints, refusal };
    },
    [list, from, to],
  );
  const [opening, progress] = useAnswer(gameThread(list), open);
  return opening ? (
    <GameBoard list={list} opening={opening} />
  ) : (
    <div class="unopened">
      <Status progress={progress} />
    </div>
  );
}
