import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Notice, PageRemedy } from "../../generated/play";
import type { Progress } from "../engine/useAnswer";
import { sentence } from "../wording";

/** The address at which a remedy has been applied, where the view can do that. */
export type RemedyLink = (remedy: PageRemedy) => string | undefined;

/** Scrolls into view, and is read aloud. */
export function Problem({ children }: { children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={box} class="problem" role="alert">
      <div>{children}</div>
    </div>
  );
}

/** Fades in late, so that quick work shows nothing. */
export function Working({ stop }: { stop: () => void }): JSX.Element {
  return (
    <p class="working">
      <span role="status">Working…</span>
      <button type="button" class="button" onClick={stop}>
        Stop
      </button>
    </p>
  );
}

interface StatusProps {
  progress: Progress;
  linkFor?: RemedyLink;
}

export function Status({ progress, linkFor }: StatusProps): JSX.Element | null {
  const { isBusy, setback, stop, retry } = progress;
  if (isBusy) return <Working stop={stop} />;
  if (!setback) return null;
  return (
    <Problem>
      {setback.notices.map((notice) => (
        <NoticeText key={notice.text} notice={notice} linkFor={linkFor} />
      ))}
      {setback.canRetry && (
        <button type="button" class="link" onClick={retry}>
          Try again
        </button>
      )}
    </Problem>
  );
}

interface NotesProps {
  notes: (Notice | string)[];
  linkFor?: RemedyLink;
}

export function Notes({ notes, linkFor }: NotesProps): JSX.Element {
  return (
    <>
      {notes.map((note, index) => (
        <div key={index} class="note">
          {typeof note === "string" ? (
            sentence(note)
          ) : (
            <NoticeText notice={note} linkFor={linkFor} />
          )}
        </div>
      ))}
    </>
  );
}

interface NoticeProps {
  notice: Notice;
  linkFor?: RemedyLink;
}

/** A cause and its remedies. Those that `linkFor` can apply are buttons. */
export function NoticeText({ notice, linkFor }: NoticeProps): JSX.Element {
  const offers = notice.remedies.map((remedy) => ({ ...remedy, href: linkFor?.(remedy) }));
  const links = offers.filter(({ href }) => href);
  if (links.length === 0) return <p>{sentence(notice.text)}</p>;
  const others = offers.filter(({ href }) => !href).map(({ text }) => text);
  return (
    <>
      <p>{sentence(notice.cause)}</p>
      <p class="actions remedies">
        {links.map(({ text, href }) => (
          <a key={text} class="button" href={href}>
            {sentence(text).slice(0, -1)}
          </a>
        ))}
      </p>
      {others.length > 0 && <p>Or {others.join("; or ")}.</p>}
    </>
  );
}
