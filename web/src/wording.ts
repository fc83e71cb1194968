export function counted(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The core's errors are clauses, written to follow "error:". */
export function sentence(clause: string): string {
  return capitalized(clause) + (/[.?!]$/.test(clause) ? "" : ".");
}

/** A cause, and the ways out of it. */
export function advice(cause: string, ways: string[]): string {
  return sentence(ways.length > 0 ? `${cause.replace(/\.$/, "")}: ${ways.join("; or ")}` : cause);
}
