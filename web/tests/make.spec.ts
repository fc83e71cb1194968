import { readFileSync, writeFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { rows, wordladder } from "./support/commandLine";
import {
  adoptList,
  button,
  downloaded,
  heading,
  link,
  select,
  SIX_WORDS,
  test,
  textbox,
} from "./support/page";

function puzzles(page: Page): Locator {
  return page.getByRole("list", { name: "Puzzles" }).locator(".spoken");
}

function printedPage(page: Page): Locator {
  return page.getByRole("img", { name: /^Printed page/ });
}

async function printedText(page: Page): Promise<string> {
  return decodeURIComponent((await printedPage(page).getAttribute("src")) ?? "");
}

/** The seed that the page chose. */
async function seedOf(page: Page): Promise<string> {
  await expect(page).toHaveURL(/seed=/);
  return /seed=(\d+)/.exec(page.url())?.[1] ?? "";
}

async function expectPdf(page: Page, args: string, ...paths: string[]): Promise<void> {
  const file = test.info().outputPath("expected.pdf");
  wordladder(args, ...paths, "--output", file);
  expect((await downloaded(page, "PDF")).equals(readFileSync(file))).toBe(true);
}

function generated(args: string): string[] {
  return rows(`generate ${args}`).map(({ from, to }) => `${from} to ${to}`);
}

test("the form gives the command line's puzzles, at the largest seed", async ({ page }) => {
  await page.goto("./#/make?job=sheet");
  await expect(heading(page, "6 puzzles")).toBeVisible();
  await page.getByText("More", { exact: true }).click();
  const fields = { Letters: "4-5", Steps: "5-6", Puzzles: "40", Seed: "18446744073709551615" };
  for (const [name, value] of Object.entries(fields)) {
    await textbox(page, name).fill(value);
  }
  await button(page, "Make puzzles").click();
  const args = `--length 4-5 --steps 5-6 --number 40 --seed ${fields.Seed}`;
  await expect(puzzles(page)).toHaveText(generated(args));
  expect(await downloaded(page, "CSV")).toEqual(wordladder(`generate ${args} --format csv`));
});

test("so do the defaults, and the other conditions", async ({ page }) => {
  await page.goto("./#/make?seed=3");
  await expect(puzzles(page)).toHaveText(generated("--number 6 --seed 3"));
  await page.getByText("More", { exact: true }).click();
  await select(page, "Difficulty").selectOption("Medium");
  await page.getByLabel("One answer only").check();
  await page.getByLabel("Par over common words").check();
  await button(page, "Make puzzles").click();
  await expect(puzzles(page)).toHaveText(
    generated("--number 6 --seed 3 --difficulty medium --unique --common"),
  );
  await button(page, "Shuffle").click();
  await expect(page.getByLabel("Seed")).not.toHaveValue("3");
});

test("a swap changes one puzzle, and outlasts the form and a reload", async ({ page }) => {
  await page.goto("./#/make?number=12&seed=7");
  const before = generated("--number 12 --seed 7");
  await expect(puzzles(page)).toHaveText(before);
  await button(page, `Swap ${before[2] ?? ""}`).click();
  await expect(puzzles(page).nth(2)).not.toHaveText(before[2] ?? "");
  await expect(button(page, /^Swap/).nth(2)).toBeFocused();

  const after = await puzzles(page).allTextContents();
  expect(after.toSpliced(2, 1)).toEqual(before.toSpliced(2, 1));
  expect(before).not.toContain(after[2]);
  await button(page, "Make puzzles").click();
  await expect(page.getByText("Nothing was changed")).toBeInViewport();
  await expect(puzzles(page)).toHaveText(after);
  await page.reload();
  await expect(puzzles(page)).toHaveText(after);
  const csv = (await downloaded(page, "CSV")).toString().trim().split("\n").slice(1);
  expect(csv.map((line) => line.split(",", 2).join(" to "))).toEqual(after);
});

test("how to print is in the address, shows on the page, and is the command line's", async ({
  page,
}) => {
  await page.goto("./#/make?seed=5");
  await page.getByLabel("Title").fill("Week_3");
  await page.getByLabel("Shade the letter").check();
  await select(page, "Paper").selectOption("Letter");
  await page
    .getByRole("link", { name: /^Play \w+ to/ })
    .first()
    .click();
  await page.goBack();
  await page.reload();
  await expect(page.getByLabel("Title")).toHaveValue("Week_3");
  expect(await printedText(page)).toMatch(/width="612pt".*Week_3/s);
  await button(page, "Previous page").click();
  await expect(printedPage(page)).toHaveAccessibleName(/^Printed page ([2-9]) of \1$/);
  await expectPdf(page, "generate --number 6 --seed 5 --title Week_3 --paper letter --hints");

  await page.getByLabel("Title").fill("言葉");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("lacks “言”");
});

test("the first screen is four jobs, and fetches no maker", async ({ page, context }) => {
  const requested: string[] = [];
  context.on("request", (request) => requested.push(request.url()));
  await page.goto("./#/make");
  await expect(page.getByRole("main").getByRole("link")).toHaveCount(4);
  // Every view fetches the game's own engine, before it keeps the page for use offline.
  expect(requested.join()).not.toMatch(/(full|pdf)_bg|\.bin/);
});

test("a class's sheet is the command line's, linked or on a theme", async ({ page }) => {
  await page.goto("./#/make");
  await link(page, /^A class’s sheet/).click();
  const args = `generate --clues --number 4 --seed ${await seedOf(page)}`;
  await expectPdf(page, `${args} --linked --age 9`);
  await select(page, "Theme").selectOption("Animals");
  await select(page, "Readers’ age").selectOption("12");
  await button(page, "Make puzzles").click();
  await expect(page).toHaveURL(/theme=animals/);
  await expect(puzzles(page)).toHaveText(generated(`${args.slice(9)} --theme animals --age 12`));
  await expectPdf(page, `${args} --theme animals --age 12`);
});

test("a phonics chain is the command line's", async ({ page }) => {
  await page.goto("./#/make?job=phonics&pattern=cvc&age=7&number=4&hints=1&seed=2");
  await textbox(page, "Letters taught").fill("s a t p i n m d");
  await textbox(page, "Puzzles").fill("2");
  await button(page, "Make puzzles").click();
  await expect(heading(page, "2 chains")).toBeFocused();
  const args = "chain --pattern cvc --age 7 --letters satpinmd --number 2 --seed 2";
  expect(await downloaded(page, "CSV")).toEqual(wordladder(`${args} --format csv`));
  await expectPdf(page, `${args} --hints`);
});

test("typed spelling words give the command line's chains and puzzles", async ({ page }) => {
  const file = test.info().outputPath("week.txt");
  writeFileSync(file, "rain\nsail\nwait\nplay\nbecause\n");
  await page.goto("./#/make");
  await link(page, /^Spelling words/).click();
  await textbox(page, "Spelling words").fill("1. Sail\n2. rain, wait\nplay because don't");
  await button(page, "Make puzzles").click();
  await expect(page.getByText("left out (“don't”)")).toBeVisible();
  await expect(page.getByText("left out (because)")).toBeVisible();
  const args = `--age 9 --moves change,resize --clues --seed ${await seedOf(page)}`;
  await expectPdf(page, `chain ${args} --hints --through`, file);

  await page.getByLabel("At the ends").check();
  await button(page, "Make puzzles").click();
  await expect(heading(page, "4 puzzles")).toBeVisible();
  await expectPdf(page, `generate ${args} --hints --ends`, file);
});

test("a book is the command line's, with a section for each grade", async ({ page }) => {
  await page.goto("./#/make");
  await link(page, /^A puzzle book/).click();
  const seed = await seedOf(page);
  const files = ["easy", "medium", "hard"].map((grade) => {
    const file = test.info().outputPath(`${grade}.json`);
    wordladder(`generate --linked --number 10 --difficulty ${grade} --seed ${seed} --output`, file);
    return file;
  });
  await expectPdf(page, "print --layout book --capitals", ...files);
});

test("an edited clue and caption are kept, shown and printed", async ({ page }) => {
  await page.goto("./#/make?linked=1&clues=1&number=1&seed=4");
  await textbox(page, /^Caption of/).fill("From here to there");
  await textbox(page, /^Clue for/)
    .nth(1)
    .fill("=Zoë’s, “own”");
  await page.keyboard.press("Enter");
  await expect.poll(() => printedText(page)).toContain("Zoë’s");
  await page.reload();
  expect(await printedText(page)).toContain("From here to there");

  const csv = await downloaded(page, "CSV");
  expect(csv.toString()).toMatch(/^\ufefffrom,.*,From here to there,.*"'=Zoë’s, “own”"/s);
  const file = test.info().outputPath("edited.csv");
  writeFileSync(file, csv);
  await expectPdf(page, "print", file);
});

test("another language drops what only English has, and its CSV suits Excel", async ({ page }) => {
  await page.goto("./#/make?linked=1&clues=1&age=9&number=8&seed=1");
  await select(page, "Language").selectOption("French");
  await button(page, "Make puzzles").click();
  await expect(page.getByText("In everyday French")).toBeVisible();
  const args = "generate --language fr --number 8 --seed 1";
  expect(await downloaded(page, "CSV")).toEqual(wordladder(`${args} --format csv --bom`));
  await expectPdf(page, args);
});

test("an impossible request offers the page's controls, and no flags", async ({ page }) => {
  await page.goto("./#/make?length=12&steps=9&unique=1&difficulty=easy&seed=1");
  await expect(page.getByRole("alert")).toContainText("use “Steps” with fewer");
  await expect(page.getByRole("alert")).not.toContainText("--");
  await link(page, "Clear “Difficulty”").click();
  await expect(select(page, "Difficulty")).toHaveValue("");
  await expect(page.getByLabel("One answer only")).toBeChecked();
});

test("the downloads of a year's puzzles are in view", async ({ page }) => {
  await page.goto("./#/make?number=365&seed=1");
  await expect(heading(page, "365 puzzles")).toBeVisible();
  await expect(button(page, "PDF")).toBeInViewport();
});

test("a new request does not wait for an abandoned one", async ({ page, context }) => {
  // A worker that never answers stands for a search that would take minutes.
  const stuck = { contentType: "text/javascript", body: "for (;;);" };
  await context.route("**/worker-*.js", (route) => route.fulfill(stuck), { times: 1 });
  await page.goto("./#/make?number=500&seed=1");
  await expect(page.getByText("Working…")).toBeVisible();
  await textbox(page, "Puzzles").fill("2");
  await button(page, "Make puzzles").click();
  await expect(heading(page, "2 puzzles")).toBeVisible();
});

test("a short list says what its par is over, and can become spelling words", async ({ page }) => {
  await adoptList(page, "six.txt", SIX_WORDS);
  await page.goto("./#/make?list=own&steps=2&number=1");
  await expect(page.getByText("Par holds over your list, six.txt, and no other")).toBeVisible();
  await page.goto("./#/make?list=own");
  await expect(page.getByRole("alert")).toContainText("0 puzzles");
  await link(page, "Use them as spelling words").click();
  await expect(textbox(page, "Spelling words")).toHaveValue(/cog.*dog.*hot/);
  await expect(heading(page, /^\d chains?$/)).toBeVisible();
});

test("an address made with another own list says so", async ({ page }) => {
  const warning = page.getByText("made with another word list");
  await adoptList(page, "list.txt", SIX_WORDS);
  await page.goto("./#/make?list=own&steps=2&number=1");
  await expect(heading(page, "1 puzzle")).toBeVisible();
  await expect(warning).toBeHidden();
  const address = page.url();

  await adoptList(page, "list.txt", `${SIX_WORDS}cot\n`);
  await page.goto(address);
  await expect(warning).toBeVisible();
  await page.goto("./#/make?list=own&steps=2&number=1&seed=1");
  await expect(page.getByText("does not say which list it was made with")).toBeVisible();
});
