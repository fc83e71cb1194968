import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "../ui/Icon";
import { keepFocus } from "./EntryRung";
import { hasHad, type GameState } from "./gameState";
import { canClue, nextHint, stepsBack, type Actions } from "./useGame";

/** Hint turns into Reveal, which the second tap of a double tap must not press. */
const DOUBLE_TAP_MILLISECONDS = 600;

/** Above the ladder and of a fixed size, so that no button moves as the ladder grows. */
export function Toolbar({ state, actions }: { state: GameState; actions: Actions }): JSX.Element {
  const { saved } = state;
  const back = stepsBack(state);
  const [isResting, setResting] = useState(false);
  const hint = (): void => {
    if (isResting) return;
    actions.hint();
    setResting(true);
    setTimeout(() => setResting(false), DOUBLE_TAP_MILLISECONDS);
  };
  const tool = (icon: IconName, text: string, isLive: boolean, act: () => void): JSX.Element => (
    <button
      type="button"
      class="button"
      aria-disabled={!isLive}
      onMouseDown={keepFocus}
      onClick={act}
    >
      <Icon name={icon} />
      {text}
    </button>
  );
  const canHint = !isResting && nextHint(state) !== undefined;
  return (
    <div class="toolbar">
      {tool("undo", back > 1 ? `Undo ${back}` : "Undo", saved.played.length > 0, actions.undo)}
      {saved.list === "english" && tool("clue", "Clue", canClue(state), actions.clue)}
      {tool("hint", hasHad(saved, "letter") ? "Reveal" : "Hint", canHint, hint)}
    </div>
  );
}
