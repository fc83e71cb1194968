import type { Note } from "../../package/types";
import { sentence } from "../wording";

/** Why there is no answer. Its message is plain sentences, for the user. */
export class Setback extends Error {
  readonly notices: Note[];
  /** Whether the same question may do better next time. */
  readonly canRetry: boolean;

  constructor(why: string | Note[], canRetry = false) {
    const notices = typeof why === "string" ? [{ message: why, cause: why, remedies: [] }] : why;
    super(notices.map(({ cause }) => sentence(cause)).join("\n"));
    this.notices = notices;
    this.canRetry = canRetry;
  }
}

export const STOPPED = new Setback("Stopped.", true);
export const UNREACHABLE = new Setback(
  "Part of this page could not be loaded. Check your connection. If that is fine, reload the page.",
  true,
);
const CRASHED = new Setback("That was too much for this browser. Try a smaller list or question.");

/** Whatever was thrown, in words of the page's own. Errors from a worker keep only their name. */
export function setbackOf(thrown: unknown): Setback {
  if (thrown instanceof Setback) return thrown;
  if (isRefusal(thrown)) return new Setback(thrown.notices);
  if (thrown instanceof Error && thrown.name === "NetworkError") return UNREACHABLE;
  console.error(thrown);
  return CRASHED;
}

interface Refusal {
  kind: "refused";
  notices: Note[];
  exist: number | null;
}

export function isRefusal(thrown: unknown): thrown is Refusal {
  return (thrown as Partial<Refusal> | undefined)?.kind === "refused";
}
