import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { backupText, restoreBackup } from "../store/backup";
import { download } from "../ui/download";
import { FileButton } from "../ui/FileButton";
import { Problem } from "../ui/Status";
import { counted } from "../wording";
import { currentDay } from "./days";

/** The player's record, to a file and from one. */
export function Backup(): JSX.Element {
  const [outcome, setOutcome] = useState<{ news: string } | { fault: string }>();
  const save = (): void => {
    const name = `word-ladder-record-${currentDay()}.json`;
    download(name, "application/json", backupText());
    setOutcome({ news: `${name} is in your downloads.` });
  };
  const restore = async (file: File): Promise<void> => {
    const games = await restoreBackup(file);
    setOutcome(
      typeof games === "string"
        ? { fault: `${file.name} ${games}. Nothing was changed.` }
        : { news: `Restored ${counted(games, "game")}. Those that were here are kept.` },
    );
  };

  return (
    <details class="backup">
      <summary>Save or restore your record</summary>
      <p class="legend">
        It is kept in this browser only, and Safari clears it after seven days without a visit. A
        file also takes it to another device, or to the installed page.
      </p>
      <div class="actions even">
        <button type="button" class="button" onClick={save}>
          Save to a file
        </button>
        <FileButton label="Restore from a file" onFile={(file) => void restore(file)} />
      </div>
      <p class="legend" aria-live="polite">
        {outcome && "news" in outcome && outcome.news}
      </p>
      {outcome && "fault" in outcome && <Problem>{outcome.fault}</Problem>}
    </details>
  );
}
