import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Api, Named, Section } from "../engine/worker";
import { usePress } from "../engine/usePress";
import { download } from "../ui/download";
import { Icon } from "../ui/Icon";
import { Status } from "../ui/Status";
import { useStable } from "../ui/useStable";
import { ControlField } from "./ControlField";
import { PRINTING, type Options, type PrintOption } from "./controls";
import { JOBS, type JobName } from "./jobs";
import { layoutOf, optionsOf, type Printing } from "./order";
import { PagePreview } from "./PagePreview";

const FILES = {
  pdf: ["PDF", "application/pdf"],
  xlsx: ["Workbook", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"],
  csv: ["CSV", "text/csv"],
} as const;
type Format = keyof typeof FILES;

const MORE: PrintOption[] = ["largePrint", "mixedClues", "author", "perPage", "firstNumber"];

interface Props {
  job: JobName;
  sections: Section[];
  printing: Printing;
  /** The files' name, without an ending. */
  name: string;
  /** Whether other puzzles are on their way. */
  isStale: boolean;
  onChange: (printing: Printing) => void;
}

function fileOf(api: Api, format: Format, sections: Section[], options: Named): Promise<BlobPart> {
  if (format === "pdf") return api.print(sections, options);
  // Excel garbles accents in CSV that has no byte-order mark.
  const bom = format === "csv" && /[^\0-\x7f]/.test(JSON.stringify(sections));
  return api.print(sections, { format, bom });
}

/** The printed page, how it looks, and the downloads. */
export function Printout({ job, sections, printing, name, isStale, onChange }: Props): JSX.Element {
  const { layouts } = JOBS[job];
  const layout = layoutOf({ job, printing });
  // A card is its own size.
  const bookPaper = printing.largePrint ? "8x10" : "6x9";
  const paper = printing.paper || (layout === "book" ? bookPaper : "");
  const hasClues = sections.some(({ puzzles }) => puzzles.some((row) => row.clues));
  const shown = { ...printing, layout, paper };
  const applies = (option: PrintOption): boolean => option !== "mixedClues" || hasClues;
  const options = useStable(optionsOf(PRINTING, shown, applies));
  const pages = useMemo(() => ({ sections, options }), [sections, options]);

  const [press, progress] = usePress();
  /** What became of a download is told only while the pages are the same. */
  const [saving, setSaving] = useState<{ pages: object; file?: string }>();
  const save = (format: Format): void => {
    const file = `${name}.${format}`;
    setSaving({ pages });
    press(
      "english",
      (api) => fileOf(api, format, sections, options),
      (content) => {
        download(file, FILES[format][1], content);
        setSaving({ pages, file });
      },
    );
  };

  const choices: Partial<Record<PrintOption, Options>> = {
    layout: layouts,
    paper: layout === "card" ? [["", "The card’s own size"], ...PRINTING.paper.options] : undefined,
  };
  const control = (option: PrintOption): JSX.Element | false =>
    applies(option) && (
      <ControlField
        key={option}
        name={option}
        control={PRINTING[option]}
        options={choices[option]}
        value={shown[option]}
        isPatient
        onChange={(value) => onChange({ ...printing, [option]: value })}
      />
    );

  return (
    <div class="printout">
      <div class="downloads">
        <div class="actions even">
          {(Object.keys(FILES) as Format[]).map((format) => (
            <button
              key={format}
              type="button"
              class={format === "pdf" ? "button primary" : "button"}
              disabled={isStale}
              onClick={() => save(format)}
            >
              {format === "pdf" && <Icon name="download" />}
              {FILES[format][0]}
            </button>
          ))}
        </div>
        {(saving?.pages === pages || progress.isBusy) && <Status progress={progress} />}
        <p class="legend" role="status">
          {saving?.pages === pages && saving.file && `${saving.file} is in your downloads.`}
        </p>
      </div>
      <PagePreview pages={pages} />
      <div class="form">
        {layouts.length > 1 && control("layout")}
        {control("title")}
        {control("paper")}
        <div>
          {control("hints")}
          {control("capitals")}
        </div>
        <details open={MORE.some((option) => printing[option] !== "") || undefined}>
          <summary>More for the page</summary>
          <div class="form">{MORE.map(control)}</div>
        </details>
      </div>
    </div>
  );
}
