import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Lesson, Search } from "../../generated/full";
import { linkTo } from "../address";
import { Suggestions } from "../solve/Suggestions";
import { AnswerHeading } from "../ui/AnswerHeading";
import { Notes, Status } from "../ui/Status";
import { counted, sentence } from "../wording";
import { MethodCard, workAt } from "./MethodCard";
import { METHODS } from "./methods";
import { useSearches } from "./useSearches";

const LEVEL_MILLISECONDS = 1200;
const TUNED_IS_OUTDONE =
  "The tuned search does not do least here. It first packs every word, and it finishes its last " +
  "level, to find all the shortest ladders. That pays off only on a longer list and a longer ladder.";

/** All the methods on one question, a level at a time. */
export function Race({ lesson }: { lesson: Lesson }): JSX.Element {
  const [searches, progress] = useSearches(lesson);
  const arrived = METHODS.flatMap(({ name }) => searches[name] ?? []);
  const last = Math.max(0, ...arrived.map(({ levels }) => levels.length));
  const [shown, setShown] = useState(1);
  const [wantsPlay, setWantsPlay] = useState(false);
  const level = Math.min(shown, last);
  const isPlaying = wantsPlay && level < last;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setShown(level + 1), LEVEL_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [isPlaying, level]);

  const tuned = searches.auto;
  if (!tuned) return <Status progress={progress} />;
  const stepper = (label: string, to: number): JSX.Element => (
    <button
      type="button"
      class="button"
      aria-disabled={to < 0 || to > last}
      onClick={() => {
        setWantsPlay(false);
        setShown(Math.max(0, Math.min(to, last)));
      }}
    >
      {label}
    </button>
  );
  const play = (): void => {
    if (level === last) setShown(0);
    setWantsPlay(!isPlaying);
  };
  const most = Math.max(1, ...arrived.map(({ operations }) => operations));
  const isOutdone = arrived.some(({ operations }) => operations < tuned.operations);

  return (
    <section class="race">
      <Outcome lesson={lesson} tuned={tuned} />
      {last > 0 && (
        <>
          <div class="actions stepper">
            <span role="status">
              Level {level} of {last}
            </span>
            {stepper("Back", level - 1)}
            {stepper("Step", level + 1)}
            <button type="button" class="button primary" onClick={play}>
              {isPlaying ? "Pause" : "Play"}
            </button>
          </div>
          <div class="card work">
            <h3 class="eyebrow">Letter operations so far</h3>
            <dl>
              {METHODS.map(({ name, title }) => {
                const work = searches[name] && workAt(searches[name], level);
                return (
                  <div key={name} style={{ "--share": (work ?? 0) / most }}>
                    <dt>{title}</dt>
                    <dd>{work?.toLocaleString("en") ?? "…"}</dd>
                  </div>
                );
              })}
            </dl>
            <p class="legend">
              To compare or hash a word takes one operation for each letter, on any machine.
              {isOutdone && ` ${TUNED_IS_OUTDONE}`}
            </p>
            <Status progress={progress} />
          </div>
          <div class="methods">
            {METHODS.map((method) => (
              <MethodCard
                key={method.name}
                method={method}
                search={searches[method.name]}
                level={level}
              />
            ))}
          </div>
        </>
      )}
    </section>
  );
}

function Outcome({ lesson, tuned }: { lesson: Lesson; tuned: Search }): JSX.Element {
  const { ending, notes } = tuned;
  return (
    <div class="outcome">
      <AnswerHeading>
        “{lesson.from}” to “{lesson.to}”
        {ending.kind === "found"
          ? ` in ${counted(ending.rungs.length - 1, "step")}`
          : ": no ladder"}
      </AnswerHeading>
      {ending.kind === "none" && (
        <>
          <p class="lead">{sentence(ending.why.cause)}</p>
          <Suggestions
            doubt={ending}
            linkFor={(word) =>
              linkTo("learn", {
                ...lesson,
                [ending.suspect === lesson.to.toLowerCase() ? "to" : "from"]: word,
              })
            }
          />
        </>
      )}
      <Notes notes={notes} />
    </div>
  );
}
