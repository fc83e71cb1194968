import type { JSX } from "preact";
import type { Sheet } from "../../generated/full";
import type { ListName } from "../address";
import { usePress } from "../engine/usePress";
import { download } from "../ui/download";
import { Checkbox, Choice, Form, TextField, type Values } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Status } from "../ui/Status";

const PAPERS: [string, string][] = [
  ["a4", "A4"],
  ["letter", "Letter"],
];
const usualPaper = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";

interface Props {
  list: ListName;
  sheet: Sheet;
  /** The files' name, without an ending. */
  name: string;
  /** Whether another sheet is on its way. */
  isStale: boolean;
}

export function Downloads({ list, sheet, name, isStale }: Props): JSX.Element {
  const [press, progress] = usePress();

  const print = (values: Values): void => {
    const puzzles = sheet.puzzles.map(({ ladder, count, difficulty, parOverCommon }) => ({
      ladder: ladder.map((rung) => rung.word),
      count,
      difficulty,
      parOverCommon,
    }));
    const job = {
      puzzles,
      title: values("title"),
      paper: values("paper"),
      hints: values("hints") !== "",
    };
    press(
      list,
      (api) => api.worksheet(job),
      (pdf) => download(`${name}.pdf`, "application/pdf", pdf),
    );
  };

  return (
    <section class="downloads">
      <h2>Print or save</h2>
      <Form onSend={print}>
        <div class="row">
          <TextField name="title" label="Title" placeholder="Word ladders" />
          <Choice name="paper" label="Paper" options={PAPERS} value={usualPaper} />
        </div>
        <Checkbox name="hints" label="Shade the letter that changes" />
        <div class="actions">
          <button class="button primary" disabled={isStale}>
            <Icon name="download" />
            PDF worksheet
          </button>
          <button
            type="button"
            class="button"
            disabled={isStale}
            onClick={() => download(`${name}.csv`, "text/csv", sheet.csv)}
          >
            <Icon name="download" />
            CSV
          </button>
        </div>
        <Status progress={progress} />
      </Form>
    </section>
  );
}
