import type { JSX } from "preact";
import { useCallback, useEffect, useRef } from "preact/hooks";
import type { Meaning } from "../../generated/full";
import type { Asking } from "../engine/EngineThread";
import { useAnswer } from "../engine/useAnswer";
import { Status } from "../ui/Status";
import { sentence } from "../wording";
import { languageOf, OWN, type Source } from "../words/source";

interface Props {
  word: string;
  source: Source;
  onStrike?: (word: string) => void;
}

/** What a word means, and the button that strikes it out. */
export function WordCard({ word, source, onStrike }: Props): JSX.Element {
  const define = useCallback<Asking<Meaning>>(
    (api) => api.define(word, languageOf(source)),
    [word, source],
  );
  const [meaning, progress] = useAnswer("english", define);
  // That a language has no meanings is no fault of the user's.
  const lack = progress.setback?.canRetry ? undefined : progress.setback?.notices[0]?.cause;
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current?.scrollIntoView({ block: "nearest" }), [progress.isBusy]);

  return (
    <div ref={card} class="word-card">
      <p>
        <b translate={false}>{word}</b>
        {meaning?.base && <i> a form of “{meaning.base}”</i>}
        {meaning?.text && source === OWN && <i> in English</i>}
      </p>
      {meaning && <p>{sentence(meaning.text ?? "this page has no meaning for it")}</p>}
      {lack ? <p>{sentence(lack)}</p> : <Status progress={progress} />}
      {onStrike && (
        <button type="button" class="button" onClick={() => onStrike(word)}>
          Strike it out
        </button>
      )}
    </div>
  );
}
