import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { rows, wordladder } from "./support/commandLine";
import { button, downloaded, heading, test } from "./support/page";

function puzzles(page: Page): Locator {
  return page.getByRole("list", { name: "Puzzles" }).locator(".spoken");
}

function generated(args: string): string[] {
  return rows(`generate ${args}`).map(({ from, to }) => `${from} to ${to}`);
}

test("the form gives the command line's puzzles, at the largest seed", async ({ page }) => {
  await page.goto("./#/make");
  await expect(heading(page, "6 puzzles")).toBeVisible();
  const fields = { Letters: "4-5", Steps: "5-6", Puzzles: "40", Seed: "18446744073709551615" };
  for (const [name, value] of Object.entries(fields)) {
    await page.getByRole("textbox", { name }).fill(value);
  }
  await button(page, "Make puzzles").click();
  const args = `--length 4-5 --steps 5-6 --number 40 --seed ${fields.Seed}`;
  await expect(puzzles(page)).toHaveText(generated(args));
  expect(await downloaded(page, "CSV")).toEqual(wordladder(`generate ${args} --format csv`));
});

test("so do the defaults, and the other conditions", async ({ page }) => {
  await page.goto("./#/make?seed=3");
  await expect(puzzles(page)).toHaveText(generated("--number 6 --seed 3"));
  await page.getByRole("radio", { name: "Medium" }).check();
  await page.getByLabel("One answer only").check();
  await page.getByLabel("Par over common words").check();
  await button(page, "Make puzzles").click();
  await expect(puzzles(page)).toHaveText(
    generated("--number 6 --seed 3 --difficulty medium --unique --common"),
  );
  await button(page, "New seed").click();
  await expect(page.getByLabel("Seed")).not.toHaveValue("3");
});

test("a swap changes one puzzle, in the downloads and after a reload too", async ({ page }) => {
  await page.goto("./#/make?number=12&seed=7");
  const before = generated("--number 12 --seed 7");
  await expect(puzzles(page)).toHaveText(before);
  await button(page, `Swap ${before[2] ?? ""}`).click();
  await expect(puzzles(page).nth(2)).not.toHaveText(before[2] ?? "");
  await expect(button(page, /^Swap/).nth(2)).toBeFocused();

  const after = await puzzles(page).allTextContents();
  expect(after.toSpliced(2, 1)).toEqual(before.toSpliced(2, 1));
  expect(before).not.toContain(after[2]);
  await page.reload();
  await expect(puzzles(page)).toHaveText(after);
  const csv = (await downloaded(page, "CSV")).toString().trim().split("\n").slice(1);
  expect(csv.map((line) => line.split(",", 2).join(" to "))).toEqual(after);
});

test("the worksheet is the command line's, and its code comes only when asked for", async ({
  page,
  context,
}, testInfo) => {
  const requested: string[] = [];
  context.on("request", (request) => requested.push(request.url()));
  await page.goto("./#/make?seed=5");
  await page.getByLabel("Title").fill("Week_3");
  await page.getByRole("radio", { name: "Letter" }).check();
  await page.getByLabel("Shade the letter").check();
  expect(requested.join()).not.toContain("/pdf");

  const pdf = await downloaded(page, "PDF worksheet");
  expect(requested.join()).toContain("/pdf");
  const file = testInfo.outputPath("expected.pdf");
  wordladder(
    "generate --number 6 --seed 5 --format pdf --title Week_3 --paper letter --hints --output",
    file,
  );
  expect(pdf.subarray(0, 5).toString()).toBe("%PDF-");
  expect(pdf.equals(readFileSync(file))).toBe(true);

  await page.getByLabel("Title").fill("言葉");
  await button(page, "PDF worksheet").click();
  await expect(page.getByRole("alert")).toContainText("font lacks “言”");
});

test("an impossible request names the page's controls, and no flags", async ({ page }) => {
  await page.goto("./#/make?length=12&steps=9&unique=1&difficulty=easy&seed=1");
  await expect(page.getByRole("alert")).toContainText(
    "untick “One answer only”; clear “Difficulty”; widen “Steps”",
  );
  await expect(page.getByRole("alert")).not.toContainText("--");
});
