import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Note, Remedy } from "../../package/types";
import type { Progress } from "../engine/useAnswer";
import { labelOf } from "../labels";
import { advice, sentence } from "../wording";

/** How a view words a remedy that it has a control for, and the address that applies it, if any. */
export type Offering = (remedy: Remedy) => { text: string; href?: string } | undefined;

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
  offer?: Offering;
}

export function Status({ progress, offer }: StatusProps): JSX.Element | null {
  const { isBusy, setback, stop, retry } = progress;
  if (isBusy) return <Working stop={stop} />;
  if (!setback) return null;
  return (
    <Problem>
      {setback.notices.map((notice) => (
        <NoticeText key={notice.message} notice={notice} offer={offer} />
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
  notes: (Note | string)[];
  offer?: Offering;
}

export function Notes({ notes, offer }: NotesProps): JSX.Element {
  return (
    <>
      {notes.map((note, index) => (
        <div key={index} class="note">
          {typeof note === "string" ? sentence(note) : <NoticeText notice={note} offer={offer} />}
        </div>
      ))}
    </>
  );
}

interface NoticeProps {
  notice: Note;
  /** Likelier ways out, which come before the remedies. */
  children?: ComponentChildren;
  offer?: Offering;
}

/** A cause and its remedies. Those that have an address are buttons. */
export function NoticeText({ notice, offer, children }: NoticeProps): JSX.Element {
  const offers = notice.remedies.flatMap((remedy) => offer?.(remedy) ?? []);
  const links = offers.filter(({ href }) => href);
  const others = offers.filter(({ href }) => !href).map(({ text }) => text);
  const cause = notice.option ? `${labelOf(notice.option)}: ${notice.cause}` : notice.cause;
  if (links.length === 0)
    return (
      <>
        <p>{advice(cause, others)}</p>
        {children}
      </>
    );
  return (
    <>
      <p>{sentence(cause)}</p>
      {children}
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
