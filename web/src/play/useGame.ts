/** What the player can do. The engine judges it all; this keeps the results, and saves them. */

import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { setbackOf } from "../engine/Setback";
import { ask, gameThread } from "../engine/threads";
import type { Api } from "../engine/worker";
import type { Stored } from "../store/schema";
import { store, watchStore } from "../store/store";
import { currentDay } from "./days";
import { hasHad, playedOn, stateOf, withHelp, type GameState } from "./gameState";
import { gameOf } from "./puzzle";
import { isFinished, loadGame, newGame, saveGame, standing, type SavedGame } from "./savedGames";

export interface Actions {
  play: (typed: string) => void;
  undo: () => void;
  clue: () => void;
  hint: () => void;
  clueEveryRung: () => void;
  setClueStyle: (style: Stored["clueStyle"]) => void;
  seeAnswer: () => void;
  replay: () => void;
}

/** Gives the game as it is to be saved, or the reason for a refusal. */
type Action = (before: GameState, api: Api) => SavedGame | Promise<SavedGame | string>;

const MOVED_ON = "This game has moved on in another tab. Here it is as it stands.";

/** `stored` is what storage held when `opening` was made of it. */
export function useGame(opening: GameState, stored: SavedGame): [GameState, Actions] {
  const [state, setState] = useState(opening);
  // Changes run in turn, so that none is lost or misjudged when a player types ahead of the engine.
  const latest = useRef(Promise.resolve(opening));
  const lastSeen = useRef(JSON.stringify(stored));

  const change = useCallback(
    (action?: Action): void => {
      const isCurrent = (): boolean => JSON.stringify(loadGame(stored)) === lastSeen.current;
      const apply = async (before: GameState, api: Api): Promise<GameState> => {
        if (action) {
          const outcome = await action(before, api);
          const after =
            typeof outcome === "string"
              ? { ...before, refusal: outcome }
              : await stateOf(api, outcome);
          // Checked last, since another tab may have saved while the engine was at work.
          if (isCurrent()) {
            saveGame(after.saved);
            lastSeen.current = JSON.stringify(loadGame(stored));
            return after;
          }
        }
        if (isCurrent()) return before;
        const saved = loadGame(stored);
        const after = await stateOf(api, saved);
        lastSeen.current = JSON.stringify(saved);
        return { ...after, refusal: action ? MOVED_ON : after.refusal };
      };
      latest.current = latest.current.then(async (before) => {
        const after = await ask(gameThread(stored.list), (api) => apply(before, api)).catch(
          (thrown: unknown) => ({ ...before, refusal: setbackOf(thrown).message }),
        );
        setState(after);
        return after;
      });
    },
    [stored],
  );
  useEffect(() => {
    change();
    return watchStore(change);
  }, [change]);

  /** A press can reach a game that the word before it has finished. */
  const whileOpen = (action: Action): void =>
    change((before, api) => (before.board.solved ? before.saved : action(before, api)));

  const actions: Actions = {
    play: (typed) => whileOpen(({ saved }, api) => played(api, saved, typed)),
    undo: () =>
      whileOpen((before) => ({
        ...before.saved,
        played: before.saved.played.slice(0, -stepsBack(before)),
      })),
    clue: () =>
      whileOpen((before, api) => (canClue(before) ? clued(api, before.saved) : before.saved)),
    hint: () =>
      whileOpen((before) => {
        const help = nextHint(before);
        return help ? withHelp(before.saved, help) : before.saved;
      }),
    clueEveryRung: () => whileOpen(({ saved }) => ({ ...saved, isClued: true })),
    setClueStyle(clueStyle) {
      store(() => ({ clueStyle }));
      whileOpen(({ saved }) => saved);
    },
    seeAnswer: () => whileOpen(({ saved }) => ({ ...saved, sawAnswer: true })),
    replay: () =>
      change(({ saved }) => ({ ...newGame(saved), result: saved.result, isReplay: true })),
  };
  return [state, actions];
}

async function played(api: Api, before: SavedGame, typed: string): Promise<SavedGame | string> {
  const turn = await api.play(gameOf(before, before.played), typed);
  if (turn.kind === "refused") return turn.why;
  const saved = { ...before, played: playedOn(turn.board) };
  if (!isFinished(saved) || saved.result) return saved;
  return { ...saved, result: { ...standing(saved), on: currentDay() } };
}

/** To hear that there is no clue costs nothing. */
async function clued(api: Api, before: SavedGame): Promise<SavedGame> {
  const { way } = await api.clues(gameOf(before, before.played), "plain");
  return withHelp(before, "clue", way[0] ? 1 : 0);
}

export function stepsBack({ hint }: GameState): number {
  return hint?.kind === "deadEnd" ? hint.undo : 1;
}

export function canClue({ clues, hint }: GameState): boolean {
  return clues.length === 0 && hint?.kind !== "deadEnd";
}

/** The position first, then the word, unless the engine withholds that. */
export function nextHint({ saved, hint }: GameState): "letter" | "word" | undefined {
  if (hint?.kind === "deadEnd") return undefined;
  if (!hasHad(saved, "letter")) return "letter";
  return hint?.word && !hasHad(saved, "word") ? "word" : undefined;
}
