/** A day is the player's own calendar day, written as YYYY-MM-DD, so that days sort as text. */

const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

export function currentDay(): string {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function isDay(text: string): boolean {
  const time = Date.parse(text);
  return !Number.isNaN(time) && dayAt(time) === text;
}

export function dayAfter(day: string, days = 1): string {
  return dayAt(Date.parse(day) + days * DAY_MILLISECONDS);
}

export function daysBetween(first: string, last: string): number {
  return (Date.parse(last) - Date.parse(first)) / DAY_MILLISECONDS;
}

export function dayText(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

function dayAt(milliseconds: number): string {
  return new Date(milliseconds).toISOString().slice(0, 10);
}
