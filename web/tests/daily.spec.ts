import { expect, type Page } from "@playwright/test";
import { wordladder } from "./support/commandLine";
import { bestLadder, endsOn, SCHEDULE, scheduled, setDay, solveDay } from "./support/daily";
import { button, entry, heading, ladder, notice, play, test } from "./support/page";

function resume(page: Page): Promise<void> {
  return page.locator("body").dispatchEvent("visibilitychange");
}

test("today's puzzle is played to the end, by keyboard alone", async ({ page }) => {
  // It is the next day already in London.
  await setDay(page, "2027-07-09", "23:30");
  await page.goto("./");
  await expect(page.locator(".eyebrow")).toHaveText("Saturday 10 July");
  await expect(page.getByText(scheduled("2027-07-10").caption)).toBeVisible();
  await expect(entry(page)).toBeFocused();

  const best = bestLadder("2027-07-10");
  await page.keyboard.type(best.slice(1, -1).join("\n") + "\n");
  await expect(heading(page, "A perfect ladder")).toBeFocused();
  await expect(ladder(page)).toHaveText(best);

  await button(page, "Next puzzle").click();
  await expect(page).toHaveURL(/from=/);
  await expect(entry(page)).toBeFocused();
});

test("after its last day, the schedule goes round to the same weekday", async ({ page }) => {
  const lastDay = Date.parse(`${SCHEDULE.at(-1)?.day ?? ""}T12:00Z`);
  await page.clock.setFixedTime(lastDay + 24 * 3600e3);
  expect(new Date(lastDay).getUTCDay()).toBe(new Date("2026-12-26").getUTCDay());
  await page.goto("./");
  await expect(ladder(page)).toHaveText(endsOn("2026-12-27"));
});

test("a linked day takes the huge dictionary's words, and an earlier day does not", async ({
  page,
}) => {
  const wordsOf = (size: string): string[] =>
    wordladder(`words --length 4 --dictionary ${size}`).toString().trim().split("\n");
  const large = new Set(wordsOf("large"));
  const hugeOnly = wordsOf("huge").filter((word) => !large.has(word));
  const firstStep = (from: string): string | undefined =>
    hugeOnly.find(
      (word) =>
        from.length === 4 &&
        Array.from(word).filter((letter, at) => letter !== from[at]).length === 1,
    );

  await setDay(page, "2028-01-01");
  for (const dictionary of ["huge", "large"]) {
    const daily = SCHEDULE.find(
      (daily) => daily.dictionary === dictionary && firstStep(daily.from),
    );
    await page.goto(`./#/play?day=${String(daily?.day)}`);
    await expect(ladder(page).first()).toHaveText(String(daily?.from));
    const word = String(firstStep(String(daily?.from)));
    await play(page, word);
    if (dictionary === "huge") await expect(ladder(page).nth(1)).toHaveText(word);
    else await expect(notice(page)).toContainText("not in the word list");
  }
});

test("a tab that is resumed next morning has the new day's puzzle", async ({ page }) => {
  await setDay(page, "2027-01-04", "23:50");
  await page.goto("./");
  await solveDay(page, "2027-01-04");
  await setDay(page, "2027-01-05", "08:00");
  await resume(page);
  await expect(ladder(page)).toHaveText(endsOn("2027-01-05"));
  await expect(heading(page, "Today’s puzzle")).toBeVisible();
});

test("midnight leaves a game with the one who is playing it", async ({ page }) => {
  await setDay(page, "2027-01-08", "23:59");
  await page.goto("./");
  await play(page, bestLadder("2027-01-08")[1] ?? "");
  await expect(ladder(page)).toHaveCount(3);
  await setDay(page, "2027-01-09", "00:01");
  await resume(page);
  await expect(heading(page, "Yesterday’s puzzle")).toBeVisible();
  await expect(ladder(page)).toHaveCount(3);
  await page.getByRole("link", { name: "Today’s puzzle" }).click();
  await expect(ladder(page)).toHaveText(endsOn("2027-01-09"));
});

test("a game that is finished after midnight keeps its result, and not the tab", async ({
  page,
}) => {
  const rungs = bestLadder("2027-01-08").slice(1, -1);
  await setDay(page, "2027-01-08", "23:59");
  await page.goto("./");
  await play(page, ...rungs.slice(0, 1));
  await expect(ladder(page)).toHaveCount(3);
  await setDay(page, "2027-01-09", "00:01");
  await resume(page);
  await play(page, ...rungs.slice(1));
  await expect(heading(page, "A perfect ladder")).toBeVisible();
  await resume(page);
  await expect(heading(page, "Yesterday’s puzzle")).toBeVisible();
  expect(page.url()).not.toContain("day=");
  await setDay(page, "2027-01-09", "08:00");
  await resume(page);
  await expect(ladder(page)).toHaveText(endsOn("2027-01-09"));
});

test("tomorrow's puzzle does not open by its address", async ({ page }) => {
  await setDay(page, "2027-01-08");
  await page.goto("./#/play?day=2027-01-09");
  await expect(page.getByRole("alert")).toContainText("It opens at your midnight");
  await expect(entry(page)).toBeHidden();
});

test("a streak lasts through its day of grace, and says so", async ({ page }) => {
  await setDay(page, "2027-01-04");
  await page.goto("./");
  await solveDay(page, "2027-01-04");
  await setDay(page, "2027-01-06");
  await page.goto("./#/play?day=2027-01-05");
  await expect(page.getByText("Solve yesterday’s puzzle by midnight")).toBeVisible();
  await expect(page.locator(".record dd").first()).toHaveText("1");
  await solveDay(page, "2027-01-05");
  await expect(page.locator(".result")).toContainText("2 days in a row");
});

test("the record counts every day, and the streak those solved in time", async ({ page }) => {
  const record = page.locator(".record dd");
  await setDay(page, "2027-01-06");
  await page.goto("./");
  await solveDay(page, "2027-01-06");
  await page.getByRole("link", { name: "Tuesday 5 January" }).click();
  await solveDay(page, "2027-01-05");
  await page.getByRole("link", { name: "Monday 4 January" }).click();
  await solveDay(page, "2027-01-04");
  await expect(record).toHaveText(["2", "3", "3", "+0.0"]);

  await setDay(page, "2027-01-07");
  await page.goto("./");
  await expect(ladder(page)).toHaveText(endsOn("2027-01-07"));
  await button(page, "See the answer").click();
  await button(page, "Show it").click();
  await play(page, ...bestLadder("2027-01-07").slice(1, -1));
  await expect(heading(page, "Finished, with the answer")).toBeVisible();
  await expect(page.locator(".result")).not.toContainText("in a row");
  await expect(record).toHaveText(["2", "3", "3", "+0.0"]);

  await setDay(page, "2027-01-08");
  await page.reload();
  await expect(record).toHaveText(["0", "3", "3", "+0.0"]);
  await button(page, "Earlier days").click();
  await page.getByRole("link", { name: "Tuesday 1 December" }).click();
  await expect(ladder(page)).toHaveText(["duds", "gone"]);
});
