import { expect } from "@playwright/test";
import { row, wordladder } from "./support/commandLine";
import { button, downloaded, heading, ladder, test } from "./support/page";

test("two words give the command line's ladder, count and picture", async ({ page }) => {
  await page.goto("./#/solve");
  await page.getByLabel("From", { exact: true }).fill("head");
  await page.getByLabel("To", { exact: true }).fill("tail");
  await page.keyboard.press("Enter");

  const expected = row("solve head tail --count");
  await expect(heading(page, `“head” to “tail” in ${expected.steps} steps`)).toBeFocused();
  await expect(ladder(page, "Best ladder")).toHaveText(expected.ladder);
  await expect(page.getByText(`${expected.count} shortest ladder`)).toBeVisible();
  await expect(page).toHaveURL(/#\/solve\?from=head&to=tail$/);
  await expect(page.getByRole("img", { name: /^head; then/ })).not.toHaveJSProperty(
    "naturalWidth",
    0,
  );
  expect(await downloaded(page, "Save picture")).toEqual(
    wordladder("solve head tail --format svg"),
  );
});

test("the address holds the rules too", async ({ page }) => {
  await page.goto("./#/solve?from=cat&to=mouse");
  await expect(page.getByText("no step changes a word's length")).toBeVisible();
  await page.getByText("Rules").click();
  await page.getByLabel("Common words only").check();
  await page.getByLabel("Words to avoid").fill("mat, moose  most");
  await page.getByLabel("Add or drop a letter").check();
  await page.getByLabel("Rearrange the letters").check();
  await button(page, "Solve").click();

  const expected = row(
    "solve cat mouse --common --avoid mat,moose,most --moves change,resize,anagram",
  );
  await expect(ladder(page, "Best ladder")).toHaveText(expected.ladder);
  await page.reload();
  await expect(ladder(page, "Best ladder")).toHaveText(expected.ladder);
  await expect(page.getByLabel("Common words only")).toBeChecked();
  await page.goBack();
  await expect(heading(page, "No ladder")).toBeVisible();
});

test("a misspelt word gets suggestions", async ({ page }) => {
  await page.goto("./#/solve?from=cold&to=wram");
  await expect(page.getByText("“wram” is not in the word list.")).toBeVisible();
  await page.getByRole("link", { name: "warm" }).click();
  await expect(ladder(page, "Best ladder")).toHaveText(row("solve cold warm").ladder);
});
