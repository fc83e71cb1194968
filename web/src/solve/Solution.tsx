import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { Answer, Question } from "../../generated/full";
import { linkTo, type ListName } from "../address";
import type { Asking } from "../engine/EngineThread";
import { useAnswer } from "../engine/useAnswer";
import { AnswerHeading } from "../ui/AnswerHeading";
import { BestLadders } from "../ui/BestLadders";
import { NoticeText, Status, type RemedyLink } from "../ui/Status";
import { counted } from "../wording";
import { AllLadders } from "./AllLadders";

interface Props {
  list: ListName;
  question: Question;
}

export function Solution({ list, question }: Props): JSX.Element {
  const solve = useCallback<Asking<Answer>>((api) => api.solve(question), [question]);
  const [answer, progress] = useAnswer(list, solve);
  if (!answer || progress.isBusy) return <Status progress={progress} />;

  if (answer.kind === "none") {
    const linkFor: RemedyLink = ({ setting, value }) =>
      setting in question
        ? linkTo("solve", { ...question, [setting]: value ?? "", list })
        : undefined;
    return (
      <div class="blank">
        <AnswerHeading>No ladder</AnswerHeading>
        <div class="lead">
          <NoticeText notice={answer.why} linkFor={linkFor} />
        </div>
        {answer.near.length > 0 && (
          <p class="actions centred">
            <span class="suggesting">Did you mean one of these?</span>
            {answer.near.map((to) => (
              <a key={to} class="button" href={linkTo("solve", { ...question, to, list })}>
                {to}
              </a>
            ))}
          </p>
        )}
      </div>
    );
  }
  const [from, to] = [answer.best[0]?.word ?? "", answer.best.at(-1)?.word ?? ""];
  return (
    <>
      <AnswerHeading>
        “{from}” to “{to}” in {counted(answer.best.length - 1, "step")}
      </AnswerHeading>
      <p class="lead">{answer.count}.</p>
      <BestLadders best={answer.best} everyday={answer.everyday} />
      <AllLadders picture={answer.picture} from={from} to={to} />
    </>
  );
}
