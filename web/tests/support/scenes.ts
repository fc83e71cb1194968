import { expect, type Page } from "@playwright/test";
import { setDay, solveDay } from "./daily";
import {
  adoptList,
  button,
  chooseList,
  entry,
  heading,
  ladder,
  notice,
  play,
  SIX_WORDS,
} from "./page";

/** Every view, in each state that looks different. */
export const SCENES: Record<string, (page: Page) => Promise<void>> = {
  async today(page) {
    await page.goto("./");
    await expect(entry(page)).toBeVisible();
  },
  async clued(page) {
    await setDay(page, "2027-01-08");
    await page.goto("./");
    await button(page, "Clue every rung").click();
    await expect(notice(page)).toBeVisible();
  },
  async "solved-day"(page) {
    await setDay(page, "2027-01-06");
    for (const day of ["2027-01-05", "2027-01-06"]) {
      await page.goto(`./#/play?day=${day}`);
      await solveDay(page, day);
    }
    await page.getByText("Save or restore your record").click();
  },
  async hint(page) {
    await page.goto("./#/play?from=flour&to=bread");
    await play(page, "floor", "flood");
    await button(page, "Hint").click();
    await expect(notice(page)).toBeVisible();
    await entry(page).pressSequentially("bl");
  },
  async refusal(page) {
    await page.goto("./#/play?from=cold&to=warm");
    await play(page, "cart");
    await button(page, "Share").click();
    await expect(notice(page)).toBeVisible();
    await expect(page.getByRole("alert")).toBeVisible();
  },
  async solved(page) {
    await page.goto("./#/play?from=love&to=hate");
    await play(page, "dove", "dome", "dame", "date");
    await expect(page.locator(".result")).toBeVisible();
  },
  async "long-words"(page) {
    await adoptList(
      page,
      "long.txt",
      "abcdefghijklmnopqrst\nbbcdefghijklmnopqrst\nbacdefghijklmnopqrst\n",
    );
    await page.goto("./#/play?from=abcdefghijklmnopqrst&to=bacdefghijklmnopqrst&list=own");
    await expect(entry(page)).toBeVisible();
  },
  async solve(page) {
    await page.goto("./#/solve");
    await expect(heading(page, "Give it two words")).toBeVisible();
  },
  async solution(page) {
    await page.goto("./#/solve?from=grass&to=green&avoid=gross");
    await expect(ladder(page, "Best ladder").first()).toBeAttached();
  },
  async "no-ladder"(page) {
    await page.goto("./#/solve?from=cold&to=wram");
    await expect(heading(page, "No ladder")).toBeVisible();
  },
  async meaning(page) {
    await page.goto("./#/solve?from=love&to=hate");
    await button(page, "hove").click();
    await button(page, "Strike it out").click();
    await button(page, "lave").click();
    await expect(page.getByText("Wash or flow against")).toBeVisible();
  },
  async enlarged(page) {
    await page.goto("./#/solve?from=black&to=white");
    await button(page, "Enlarge").click();
  },
  async jobs(page) {
    await page.goto("./#/make");
    await expect(heading(page, "A puzzle book")).toBeVisible();
  },
  async make(page) {
    await page.goto("./#/make?seed=7&linked=1&age=9&number=3&clues=1");
    await page.getByLabel("Show answers").check();
    await expect(page.getByRole("img", { name: /^Printed page/ })).toBeVisible();
  },
  async spelling(page) {
    await page.goto("./#/make?job=spelling&words=rain,sail,wait,because&age=9&seed=1&hints=1");
    await expect(page.getByRole("img", { name: /^Printed page/ })).toBeVisible();
  },
  async phonics(page) {
    await page.goto("./#/make?job=phonics&taught=s,a,t,p,i,n,m,d,o,sh&focus=sh&number=1&seed=1");
    await expect(page.getByRole("img", { name: /^Printed page/ })).toBeVisible();
  },
  async grid(page) {
    await page.goto("./#/solve?from=cold&rungs=_,c.r.,_&to=warm");
    await expect(ladder(page, "Best ladder").first()).toBeAttached();
  },
  async learn(page) {
    await page.goto("./#/learn?from=cat&to=dog");
    await button(page, "Step").click();
    await button(page, "Step").click();
    await expect(page.getByRole("region", { name: "Whole paths" })).toContainText("visited");
  },
  async words(page) {
    await adoptList(page, "spelling.txt", `${SIX_WORDS}don't\n`);
    await chooseList(page, "report.pdf", "%PDF-1.7");
    await expect(page.getByRole("alert")).toBeVisible();
  },
  async "offered-list"(page) {
    await page.goto("./#/words");
    await chooseList(page, "six.txt", SIX_WORDS);
    await expect(page.getByRole("alertdialog")).toBeVisible();
  },
  async about(page) {
    await page.goto("./#/about");
    await expect(page.getByText("Word data:")).toBeVisible();
  },
};
