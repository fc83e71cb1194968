import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { row } from "./support/commandLine";
import {
  adoptList,
  button,
  entry,
  heading,
  ladder,
  notice,
  play,
  SIX_WORDS,
  test,
} from "./support/page";

const COLD_TO_WARM = "./#/play?from=cold&to=warm";
const SCHEDULE = readFileSync(new URL("../daily.csv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split(","));

function scheduled(date: string | undefined): string[] {
  return SCHEDULE.find(([day]) => day === date)?.slice(1, 3) ?? [];
}

test("today's puzzle is played to the end, by keyboard alone", async ({ page }) => {
  // It is still the day before in UTC.
  await page.clock.setFixedTime("2027-07-10T00:30:00+01:00");
  await page.goto("./");
  await expect(page.getByText("Saturday 10 July")).toBeVisible();
  await expect(ladder(page)).toHaveText(scheduled("2027-07-10"));
  await expect(entry(page)).toBeFocused();

  const best = row(`solve ${scheduled("2027-07-10").join(" ")}`);
  await page.keyboard.type(best.ladder.slice(1, -1).join("\n") + "\n");
  await expect(heading(page, "A perfect ladder")).toBeFocused();
  await expect(ladder(page)).toHaveText(best.ladder);

  await button(page, "Next puzzle").click();
  await expect(page).toHaveURL(/from=/);
  await expect(entry(page)).toBeFocused();
});

test("the schedule goes round after its last day", async ({ page }) => {
  const lastDay = Date.parse(`${SCHEDULE.at(-1)?.[0] ?? ""}T12:00Z`);
  await page.clock.setFixedTime(lastDay + 24 * 3600e3);
  await page.goto("./");
  await expect(ladder(page)).toHaveText(scheduled("2026-12-01"));
});

test("a long way round ends with steps against par, and the best ladder", async ({ page }) => {
  await page.goto(COLD_TO_WARM);
  await play(page, "bold", "bolt", "boot", "foot", "fort", "form", "farm");
  await expect(heading(page, "Solved, 4 over par")).toBeVisible();
  await expect(page.locator(".result")).toContainText("8 steps against a par of 4");
  await expect(ladder(page, "Best ladder")).toHaveText(row("solve cold warm").ladder);
  await button(page, "Replay").click();
  await expect(ladder(page)).toHaveText(["cold", "warm"]);
});

test("a refused word says why, and undo takes a word back", async ({ page }) => {
  await page.goto(COLD_TO_WARM);
  await play(page, "CORD");
  const refusals = {
    cxrd: "“cxrd” is not in the word list.",
    cold: "“cold” is in the ladder already.",
    cart: "“cart” differs from “cord” in 2 letters",
    cod: "“cod” has 3 letters; this ladder needs 4.",
    "c<r>": "“c<r>” is not a word",
  };
  for (const [word, why] of Object.entries(refusals)) {
    await play(page, word);
    await expect(notice(page)).toContainText(why);
    await expect(page.getByRole("status")).toContainText(why);
  }
  await expect(ladder(page)).toHaveText(["cold", "cord", "warm"]);
  await button(page, "Undo").click();
  await expect(ladder(page)).toHaveText(["cold", "warm"]);
});

test("hints give the position, then the word, and lead home from off the best way", async ({
  page,
}) => {
  await page.goto(COLD_TO_WARM);
  await play(page, "bold", "bolt");
  await expect(ladder(page)).toHaveCount(4);
  let last = "bolt";
  while (await entry(page).isVisible()) {
    await button(page, "Hint").click();
    await expect(notice(page)).toContainText("Change letter");
    const position = Number(/\d/.exec(await notice(page).innerText())?.[0]) - 1;
    await button(page, "Reveal").click();
    await expect(notice(page)).toContainText("Try");
    const word = /“(.+)”/.exec(await notice(page).innerText())?.[1] ?? "";
    expect(word[position]).not.toBe(last[position]);
    await play(page, word);
    await expect(ladder(page).filter({ hasText: word })).toHaveCount(1);
    last = word;
  }
  await expect(page.locator(".result")).toContainText(/against a par of 4, with \d+ hints/);
});

test("a hint in a dead end says how far to go back", async ({ page }) => {
  await adoptList(page, "list.txt", `${SIX_WORDS}hop\nhep\n`);
  await page.goto("./#/play?from=hit&to=cog&list=own");
  await play(page, "hot", "hop", "hep");
  await button(page, "Hint").click();
  await expect(notice(page)).toHaveText("This is a dead end. Go back to “hot”.");
  await button(page, "Undo 2 steps").click();
  await expect(ladder(page)).toHaveText(["hit", "hot", "cog"]);
});

test("a shared link holds the two words and no answer", async ({ page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(COLD_TO_WARM);
  await play(page, "cord", "card", "ward");
  await expect(heading(page, "A perfect ladder")).toBeVisible();
  await button(page, "Share").click();
  await expect(page.getByRole("alert")).toContainText("copied");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).not.toMatch(/cord|card|ward/);

  const friend = await browser.newPage();
  await friend.goto(copied.split("\n").at(-1) ?? "");
  await expect(ladder(friend)).toHaveText(["cold", "warm"]);
  await friend.close();
});

for (const letters of [3, 4, 5, 6]) {
  test(`there are new puzzles of ${letters} letters at every difficulty`, async ({ page }) => {
    for (const difficulty of ["Easy", "Medium", "Hard"]) {
      await page.goto("./#/play");
      await page.getByRole("radio", { name: String(letters) }).check();
      await page.getByRole("radio", { name: difficulty }).check();
      await button(page, "New puzzle").click();
      const word = `([^&]{${letters}})`;
      await expect(page).toHaveURL((url) =>
        new RegExp(`from=${word}&to=${word}$`).test(decodeURI(url.hash)),
      );
      const ends = [...new URLSearchParams(page.url().split("?")[1]).values()];
      await expect(ladder(page)).toHaveText(ends);
      const graded = row(`generate --from ${ends.join(" --to ")} --seed 1`);
      expect(graded.difficulty).toBe(difficulty.toLowerCase());
    }
  });
}

test("any two words can be played, if a ladder joins them", async ({ page }) => {
  await page.goto("./");
  await page.getByLabel("From", { exact: true }).fill("Head");
  await page.getByLabel("To", { exact: true }).fill("tails");
  await button(page, "Play these").click();
  await expect(page.getByRole("alert")).toContainText("“head” has 4 letters and “tails” has 5");
  await page.getByLabel("To", { exact: true }).fill("TAIL");
  await button(page, "Play these").click();
  await expect(ladder(page)).toHaveText(["head", "tail"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a keyboard that composes its words can play, and stays open", async ({ page, context }) => {
    await page.goto(COLD_TO_WARM);
    await entry(page).tap();
    const keyboard = await context.newCDPSession(page);
    await keyboard.send("Input.imeSetComposition", {
      text: "Cor",
      selectionStart: 3,
      selectionEnd: 3,
    });
    await expect(page.locator(".entry .tile")).toHaveText(["C", "O", "R", ""]);
    await keyboard.send("Input.insertText", { text: "Cord " });
    await button(page, "Play this word").tap();
    await expect(ladder(page)).toHaveText(["cold", "cord", "warm"]);
    await button(page, "Hint").tap();
    await expect(notice(page)).toBeVisible();
    await expect(entry(page)).toBeFocused();
  });
});
