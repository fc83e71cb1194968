import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { Answer, Doubt } from "../../generated/full";
import type { Asking } from "../engine/EngineThread";
import { useAnswer } from "../engine/useAnswer";
import { isSaved } from "../store/store";
import { AnswerHeading } from "../ui/AnswerHeading";
import { BestLadders } from "../ui/BestLadders";
import { Notes, NoticeText, Status, type Offering } from "../ui/Status";
import { counted } from "../wording";
import { isEnglish, OWN, sourceName, threadOf } from "../words/source";
import { AllLadders } from "./AllLadders";
import { Ladders } from "./Ladders";
import { following, linkWith, questionOf, respelt, type Asked } from "./question";
import { Suggestions } from "./Suggestions";
import { useStruck, type Struck } from "./useStruck";

export function Solution({ asked }: { asked: Asked }): JSX.Element {
  const struck = useStruck(asked.source);
  const solve = useCallback<Asking<Answer>>(
    (api) => api.solve(questionOf(asked, struck.words)),
    [asked, struck.words],
  );
  const [answer, progress] = useAnswer(threadOf(asked.source), solve);
  if (!answer || progress.isBusy) return <Status progress={progress} />;

  if (answer.kind === "none") {
    return (
      <div class="blank">
        <AnswerHeading>No ladder</AnswerHeading>
        <p class="list-used">In {listName(asked)}</p>
        <Advice asked={asked} doubt={answer.doubt} />
        <Notes notes={answer.notes} />
        {answer.instead && (
          <details>
            <summary>Show the nearest ladder</summary>
            <BestLadders best={answer.instead.rungs} />
          </details>
        )}
        <StruckWords asked={asked} struck={struck} />
      </div>
    );
  }
  const { rungs } = answer.best;
  const [from, to] = [rungs[0]?.word ?? "", rungs.at(-1)?.word ?? ""];
  return (
    <>
      <AnswerHeading>
        “{from}” to “{to}” in {counted(rungs.length - 1, "step")}
      </AnswerHeading>
      <p class="lead">
        {answer.count ?? "Very many ladders"} in {listName(asked)}.
      </p>
      <Notes notes={answer.notes} />
      {answer.doubt && (
        <div class="note doubt">
          <Advice asked={asked} doubt={answer.doubt} />
        </div>
      )}
      <StruckWords asked={asked} struck={struck} />
      <Ladders
        ladders={[
          ["Best ladder", answer.best],
          ["With no coarse word", answer.clean],
          ["In common words", answer.everyday],
        ]}
        source={asked.source}
        onStrike={asked.unstruck ? undefined : (word) => struck.set(word, true)}
      />
      {answer.picture && <AllLadders picture={answer.picture} from={from} to={to} />}
    </>
  );
}

function listName({ source, dictionary, ignoresAccents }: Asked): string {
  if (source === OWN) return `your list, ${sourceName(source)}`;
  if (isEnglish(source)) return `the ${dictionary} ${sourceName(source)} dictionary`;
  return `the ${sourceName(source)} dictionary${ignoresAccents ? ", without accents" : ""}`;
}

function Advice({ asked, doubt }: { asked: Asked; doubt: Doubt }): JSX.Element {
  const offer: Offering = (remedy) => {
    const [text, changes] = following(asked, remedy) ?? [];
    return text && changes ? { text, href: linkWith(asked, changes) } : undefined;
  };
  return (
    <div class="advice">
      <NoticeText notice={doubt.why} offer={offer}>
        <Suggestions
          doubt={doubt}
          linkFor={(word) => linkWith(asked, respelt(asked, doubt.suspect, word))}
        />
      </NoticeText>
    </div>
  );
}

function StruckWords({ asked, struck }: { asked: Asked; struck: Struck }): JSX.Element | null {
  if (struck.words.length === 0) return null;
  if (asked.unstruck) {
    return (
      <p class="struck">
        This answer may use the words that you struck out.
        <a href={linkWith(asked, { unstruck: false })}>Keep them out</a>
      </p>
    );
  }
  return (
    <div class="struck" role="group" aria-label="Struck out">
      Struck out:
      {struck.words.map((word) => (
        <button
          key={word}
          type="button"
          class="chip"
          aria-label={`Allow ${word} again`}
          onClick={() => struck.set(word, false)}
        >
          <s>{word}</s> ×
        </button>
      ))}
      {!isSaved() && (
        <p class="note">This browser would not store them, so a reload brings them back.</p>
      )}
    </div>
  );
}
