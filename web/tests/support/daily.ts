import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { row } from "./commandLine";
import { ladder, play } from "./page";

export const SCHEDULE = readFileSync(new URL("../../daily.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => {
    const [day = "", from = "", to = "", , dictionary = "", caption = ""] = line.split("\t");
    return { day, from, to, dictionary, caption };
  });

export function scheduled(day: string): (typeof SCHEDULE)[number] {
  const daily = SCHEDULE.find((daily) => daily.day === day);
  if (!daily) throw new Error(`${day} is not in the schedule`);
  return daily;
}

export function endsOn(day: string): string[] {
  return [scheduled(day).from, scheduled(day).to];
}

export function bestLadder(day: string): string[] {
  return row(`solve ${endsOn(day).join(" ")} --dictionary ${scheduled(day).dictionary}`).ladder;
}

export function setDay(page: Page, day: string, time = "12:00"): Promise<void> {
  return page.clock.setFixedTime(`${day}T${time}Z`);
}

/** Plays the day's puzzle, which must be open, at par. */
export async function solveDay(page: Page, day: string): Promise<void> {
  await expect(ladder(page)).toHaveText(endsOn(day));
  await play(page, ...bestLadder(day).slice(1, -1));
  await expect(page.getByRole("heading", { name: "A perfect ladder" })).toBeVisible();
}
