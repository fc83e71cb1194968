import type { JSX } from "preact";
import { useStored } from "../store/store";
import { Tiles } from "../ui/Tiles";
import { JOB_NAMES, jobLink, JOBS } from "./jobs";
import { orderAt } from "./recent";

export function JobPicker(): JSX.Element {
  const { sheets } = useStored();
  return (
    <section class="job-picker">
      <h1>What would you like to make?</h1>
      <p class="lead">Each is ready to print at once, and you can change it from there.</p>
      <ul>
        {JOB_NAMES.map((name) => (
          <li key={name}>
            <a class="card job" href={jobLink(name)}>
              <Sample words={JOBS[name].sample} />
              <div>
                <h2>{JOBS[name].title}</h2>
                <p class="lead">{JOBS[name].purpose}</p>
              </div>
            </a>
          </li>
        ))}
      </ul>
      {sheets.length > 0 && (
        <>
          <h2 class="recent">Sheets that you changed</h2>
          <p class="actions centred">
            {sheets.map((address) => (
              <a key={address} class="button" href={address}>
                {nameOf(address)}
              </a>
            ))}
          </p>
        </>
      )}
    </section>
  );
}

function nameOf(address: string): string {
  const { job, printing, conditions } = orderAt(address);
  const seed = conditions.seed && `, seed ${conditions.seed}`;
  return printing.title || JOBS[job].title + seed;
}

function Sample({ words }: { words: string[] }): JSX.Element {
  return (
    <div class="sample">
      {words.map((word, step) => (
        <div key={word} class={step === 0 ? "end" : undefined}>
          <Tiles
            letters={word.split("")}
            marks={(at) => step > 0 && words[step - 1]?.[at] !== word[at] && "changed"}
          />
        </div>
      ))}
    </div>
  );
}
