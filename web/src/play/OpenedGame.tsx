import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { Asking } from "../engine/EngineThread";
import { gameThread } from "../engine/threads";
import { useAnswer } from "../engine/useAnswer";
import { Status } from "../ui/Status";
import { dailyCaption } from "./daily";
import { GameBoard, type Opening } from "./GameBoard";
import { stateOf } from "./gameState";
import { dated, gameOf, type Puzzle } from "./puzzle";
import { loadGame } from "./savedGames";

/** One puzzle's caption, rules and board. Another puzzle needs another key. */
export function OpenedGame(props: { puzzle: Puzzle }): JSX.Element {
  const [puzzle] = useState(props.puzzle);
  const open = useCallback<Asking<Opening & { caption?: string }>>(
    async (api) => {
      const daily = puzzle.day && dailyCaption(puzzle.day);
      // Games are saved under the engine's spelling of their ends, which a link need not use.
      const { ladder, target } = await api.open(gameOf(puzzle));
      const [from, to] = [ladder[0]?.word ?? "", target.word];
      const caption = await (puzzle.linked ? api.caption(from, to) : daily);
      const stored = loadGame(dated({ ...puzzle, from, to }));
      return { stored, opening: await stateOf(api, stored), caption };
    },
    [puzzle],
  );
  const [opened, progress] = useAnswer(gameThread(puzzle.list), open);
  const caption = opened?.caption;

  return (
    <>
      {caption && <p class="caption">{caption}</p>}
      <details class="rules">
        <summary>
          Change one letter at each step. <span>How to play</span>
        </summary>
        <p>
          Get from the top word to the bottom one. Type a word that differs from the one above it by
          one letter, and press Enter. No word may come twice.
        </p>
        <p>
          <b>Par</b> is the fewest steps there can be. A <b>clue</b> describes the next word. A{" "}
          <b>hint</b> marks the letter to change, and then reveals the word. The daily puzzle gets
          harder from Monday to Saturday.
        </p>
      </details>
      {opened ? (
        <GameBoard opening={opened.opening} stored={opened.stored} />
      ) : (
        <div class="unopened">
          <Status progress={progress} />
        </div>
      )}
    </>
  );
}
