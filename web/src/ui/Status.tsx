import type { ComponentChildren, JSX } from "preact";
import { inPageTerms } from "../engine/flags";
import type { Progress } from "../engine/useAnswer";

export function Problem({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="problem" role="alert">
      <span>{children}</span>
    </p>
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

export function Status({ progress }: { progress: Progress }): JSX.Element | null {
  if (progress.isBusy) return <Working stop={progress.stop} />;
  if (!progress.error) return null;
  return (
    <Problem>
      {progress.error}{" "}
      <button type="button" class="link" onClick={progress.retry}>
        Try again
      </button>
    </Problem>
  );
}

export function Notes({ notes }: { notes: string[] }): JSX.Element {
  return (
    <>
      {notes.map((note) => (
        <p key={note} class="note">
          {inPageTerms(note)}
        </p>
      ))}
    </>
  );
}
