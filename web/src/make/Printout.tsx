import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Part } from "../../generated/full";
import type { PrintJob } from "../../generated/pdf";
import { usePress } from "../engine/usePress";
import { Select, TextLine } from "../ui/controls";
import { download } from "../ui/download";
import { Icon } from "../ui/Icon";
import { Status } from "../ui/Status";
import type { Printing } from "./order";
import { PagePreview } from "./PagePreview";

const PAPERS: [string, string][] = [
  ["a4", "A4"],
  ["letter", "Letter"],
  ["a5", "A5"],
  ["6x9", "6 × 9 inches"],
];
const SHEET_PAPER = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";
const BOOK_PAPER = "6x9";

interface Props {
  parts: Part[];
  isBook: boolean;
  printing: Printing;
  /** The files' name, without an ending. */
  name: string;
  /** Whether other puzzles are on their way. */
  isStale: boolean;
  onChange: (printing: Printing) => void;
}

/** The printed page, how it looks, and the downloads. */
export function Printout({ parts, isBook, printing, name, isStale, onChange }: Props): JSX.Element {
  const [press, progress] = usePress();
  const [saved, setSaved] = useState<[PrintJob, string]>();
  const paper = printing.paper || (isBook ? BOOK_PAPER : SHEET_PAPER);
  const job = useMemo((): PrintJob => {
    return { parts, options: { ...printing, paper, layout: isBook ? "book" : "sheet" } };
  }, [parts, isBook, printing, paper]);

  const save = (ending: "pdf" | "csv"): void => {
    setSaved(undefined);
    press<BlobPart>(
      "english",
      (api) => (ending === "pdf" ? api.pdf(job) : api.csv(parts)),
      (content) => {
        download(`${name}.${ending}`, ending === "pdf" ? "application/pdf" : "text/csv", content);
        setSaved([job, `${name}.${ending}`]);
      },
    );
  };
  const box = (option: "hints" | "capitals", label: string): JSX.Element => (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={printing[option]}
        onChange={() => onChange({ ...printing, [option]: !printing[option] })}
      />
      {label}
    </label>
  );

  return (
    <div class="printout">
      <div class="downloads">
        <div class="actions even">
          <button
            type="button"
            class="button primary"
            disabled={isStale}
            onClick={() => save("pdf")}
          >
            <Icon name="download" />
            PDF
          </button>
          <button type="button" class="button" disabled={isStale} onClick={() => save("csv")}>
            <Icon name="download" />
            CSV
          </button>
        </div>
        <Status progress={progress} />
        <p class="legend" role="status">
          {saved?.[0] === job && `${saved[1]} is in your downloads.`}
        </p>
      </div>
      <PagePreview job={job} />
      <div class="form">
        <TextLine
          label="Title"
          value={printing.title}
          placeholder="Word ladders"
          onChange={(title) => onChange({ ...printing, title })}
        />
        <Select
          label="Paper"
          value={paper}
          options={PAPERS}
          onChange={(paper) => onChange({ ...printing, paper })}
        />
        <div>
          {box("hints", "Shade the letter that changes")}
          {box("capitals", "Capital letters")}
        </div>
      </div>
    </div>
  );
}
