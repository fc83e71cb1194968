import type { JSX } from "preact";
import type { Api } from "../engine/worker";
import { usePress } from "../engine/usePress";
import { FileButton } from "../ui/FileButton";
import { Status } from "../ui/Status";

/** Turns a file of puzzles into text, which an address can hold. */
export function OpenPuzzles({ onText }: { onText: (text: string) => void }): JSX.Element {
  const [press, progress] = usePress();
  const asText = async (api: Api, file: File): Promise<string> => {
    const { rows } = await api.readPuzzles(file);
    const table = await api.print([{ name: "", puzzles: rows }], { format: "csv" });
    return new TextDecoder().decode(table);
  };
  return (
    <div class="form">
      <FileButton
        label="Open a workbook or CSV file"
        onFile={(file) => press("english", (api) => asText(api, file), onText)}
      />
      <Status progress={progress} />
    </div>
  );
}
