import type { JSX } from "preact";
import type { Excerpt, Search, SearchLevel } from "../../generated/full";
import { counted } from "../wording";
import type { Method } from "./methods";

/** The letter operations spent once so many levels are done. */
export function workAt({ levels, operations }: Search, level: number): number {
  return level >= levels.length ? operations : (levels[level - 1]?.operations ?? 0);
}

interface Props {
  method: Method;
  search?: Search;
  /** How many of its levels to show. */
  level: number;
}

export function MethodCard({ method, search, level }: Props): JSX.Element {
  const levels = search?.levels.slice(0, level) ?? [];
  return (
    <section class="card method" aria-label={method.title}>
      <h3>{method.title}</h3>
      <p class="lead">{method.idea}</p>
      <ol>
        {levels.map((each, index) => (
          <Level key={index} level={each} isLatest={index === level - 1} />
        ))}
      </ol>
      {search && level >= search.levels.length && <Ending search={search} />}
    </section>
  );
}

function Level({ level, isLatest }: { level: SearchLevel; isLatest: boolean }): JSX.Element {
  const { end, isBackward, words, paths, patterns } = level;
  return (
    <li class={isBackward ? "level from-goal" : "level"}>
      <p>
        <b>
          {level.level} from {end}:
        </b>{" "}
        {counted(words.count, "word")}
        {paths !== null && `, ${counted(paths, "path")} queued`}
        {patterns && `, by ${counted(patterns.count, "pattern")}`}
      </p>
      {isLatest && patterns && <p class="reached patterns">{listed(patterns)}</p>}
      {isLatest && <p class="reached">{listed(words)}</p>}
    </li>
  );
}

function listed({ first, count }: Excerpt): string {
  const more = count - first.length;
  return first.join(" ") + (more > 0 ? ` and ${more.toLocaleString("en")} more` : "");
}

function Ending({ search: { ending, meeting, visited } }: { search: Search }): JSX.Element {
  return (
    <div class="ending">
      {meeting.count > 0 && <p>The sides meet at {listed(meeting)}.</p>}
      <p>
        <b>
          {ending.kind === "found" && ending.rungs.map(({ word }) => word).join(" › ")}
          {ending.kind === "none" && "The next level is empty."}
          {ending.kind === "stopped" && "It gave up here, at the limit on its work."}
        </b>
      </p>
      <p>{counted(visited, "word")} visited.</p>
    </div>
  );
}
