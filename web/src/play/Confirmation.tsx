import type { JSX } from "preact";
import { AnswerHeading } from "../ui/AnswerHeading";

interface Props {
  question: string;
  consequence: string;
  /** Each answer's label and deed. */
  no: [string, () => void];
  yes: [string, () => void];
}

/** Asks before something that cannot be taken back. */
export function Confirmation({ question, consequence, no, yes }: Props): JSX.Element {
  return (
    <section class="result">
      <AnswerHeading>{question}</AnswerHeading>
      <p class="lead">{consequence}</p>
      <div class="actions centred">
        <button type="button" class="button primary" onClick={no[1]}>
          {no[0]}
        </button>
        {/* It may stand where the button before it stood, so a double tap must not press it. */}
        <button type="button" class="button" onClick={({ detail }) => detail < 2 && yes[1]()}>
          {yes[0]}
        </button>
      </div>
    </section>
  );
}
