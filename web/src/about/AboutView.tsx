import type { JSX } from "preact";
import type { Asking } from "../engine/EngineThread";
import { useAnswer } from "../engine/useAnswer";

const LANGUAGES = {
  en: "English",
  "en-gb": "British English",
  fr: "French",
  de: "German",
  es: "Spanish",
};

const askVersion: Asking<string> = (api) => api.wordDataVersion();

export function AboutView(): JSX.Element {
  const [version] = useAnswer("game", askVersion);
  return (
    <article class="card prose">
      <h1>Credits and licences</h1>
      <p class="lead">Lewis Carroll invented word ladders in 1877, and called them Doublets.</p>
      <h2>The words</h2>
      <p>
        The words come from{" "}
        <a href="http://wordlist.aspell.net/" rel="noreferrer">
          SCOWL
        </a>
        , Copyright 2000-2018 by Kevin Atkinson. It draws on Alan Beale’s 12Dicts, the ENABLE list,
        Moby Words, Brian Kelk’s frequency list, WordNet, Ispell, VarCon and the UK Advanced
        Cryptics Dictionary, Copyright © J Ross Beresford 1993-1999, All Rights Reserved. This list
        is a modified selection from SCOWL.
      </p>
      <p>
        Familiarity is derived from Robyn Speer’s wordfreq (CC BY-SA 4.0), which draws on Google
        Books Ngrams and on SUBTLEX, the freely available data of Marc Brysbaert and others. The
        corrections to both, and the irregular forms, are model-labelled.
      </p>
      <p>
        The clues, captions, linked pairs, themes and reading ages are model-labelled. Other
        meanings come from Princeton University’s WordNet, and sounds from the CMU Pronouncing
        Dictionary and eSpeak NG. The notices below credit every source of each language.
      </p>
      {version && <p>Word data: {version}</p>}
      <h2>Licences</h2>
      <ul>
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <li key={code}>
            <a href={`licences/words-${code}.txt`}>The {name} words</a>
          </li>
        ))}
        <li>
          <a href="licences/engine.txt">The engine, and the typefaces that it prints with</a>
        </li>
        <li>
          <a href="licences/page.txt">The page’s libraries and typefaces</a>
        </li>
      </ul>
      <h2>Privacy</h2>
      <p>
        The page has no accounts, cookies or tracking. Your games and your own word list are stored
        in this browser, and nowhere else.
      </p>
    </article>
  );
}
