/** The engine knows every control of the page, and a view has only some of them. */

import type { Notice, PageRemedy } from "../../generated/play";
import { Setback } from "../engine/Setback";
import type { Progress } from "../engine/useAnswer";

/** How a view words a remedy, where it can follow it. */
export type RemedyText = (remedy: PageRemedy) => string | undefined;

export function narrowed(notice: Notice, textOf: RemedyText): Notice {
  const remedies = notice.remedies.flatMap((remedy) => {
    const text = textOf(remedy);
    return text ? [{ ...remedy, text }] : [];
  });
  const ways = remedies.map(({ text }) => text).join("; or ");
  return { ...notice, remedies, text: ways ? `${notice.cause}: ${ways}` : notice.cause };
}

export function narrowedProgress(progress: Progress, textOf: RemedyText): Progress {
  if (!progress.setback) return progress;
  const notices = progress.setback.notices.map((notice) => narrowed(notice, textOf));
  return { ...progress, setback: new Setback(notices, progress.setback.canRetry) };
}
