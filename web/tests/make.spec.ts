import { readFileSync, writeFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { rows, wordladder } from "./support/commandLine";
import { setDay } from "./support/daily";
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
  await expect(page.getByRole("alert")).toContainText("lacks “言”");
  await button(page, "PDF").click();
  await expect(page.getByRole("alert")).toHaveCount(2);
  await page.getByLabel("Title").fill("Words");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the first screen is the jobs, and fetches no maker", async ({ page, context }) => {
  const requested: string[] = [];
  context.on("request", (request) => requested.push(request.url()));
  await page.goto("./#/make");
  await expect(page.getByRole("main").getByRole("link")).toHaveCount(6);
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

test("a lesson, a term's script and tapped spellings are the command line's", async ({ page }) => {
  await page.goto("./#/make");
  await link(page, /^A phonics chain/).click();
  const run = `chain --number 2 --seed ${await seedOf(page)} --hints`;
  await expectPdf(page, `${run} --lessons letters-and-sounds --lesson 10`);

  await select(page, "Language").selectOption("British English");
  await select(page, "On to lesson").selectOption("12");
  await button(page, "Make puzzles").click();
  await expect(heading(page, "6 chains")).toBeFocused();
  await select(page, "Print").selectOption("script");
  const term = "--lessons letters-and-sounds --lesson 10-12 --layout script";
  await expectPdf(page, `${run} --language en-gb ${term}`);

  await page.goto("./#/make?job=phonics&taught=s,a,t,p,i,n,m,d&number=1&steps=5&seed=2");
  for (const spelling of ["sh", "o", "m"]) await button(page, spelling).click();
  await select(page, "Focus").selectOption("sh");
  await button(page, "Make puzzles").click();
  await expect(page).toHaveURL(/focus=sh/);
  await expectPdf(page, "chain --taught s,a,t,p,i,n,d,sh,o --focus sh --steps 5 --seed 2");
});

test("pasted chains are printed, and a slip in one is named", async ({ page }) => {
  await page.goto("./#/make?job=own");
  await textbox(page, "Your ladders").fill("1. chip, ship, sheep\n\n2. cat -> cot -> dig");
  await button(page, "Lay them out").click();
  await expect(page.getByRole("alert")).toContainText(/Line 3.*“dig”/);
  await textbox(page, "Your ladders").fill("1. chip, ship, sheep\n\n2. cat -> cot -> dot");
  await button(page, "Lay them out").click();
  await expect(puzzles(page)).toHaveText(["chip to sheep", "cat to dot"]);
  await select(page, "Print").selectOption("script");
  await expect.poll(() => printedText(page)).toContain("sheep");
});

test("a workbook is the command line's, and opens again with its edits", async ({ page }) => {
  await page.goto("./#/make?linked=1&clues=1&number=2&seed=4");
  await textbox(page, /^Caption of/)
    .first()
    .fill("Zoë’s own");
  await expect(page).toHaveURL(/caption\./);
  const file = test.info().outputPath("week.xlsx");
  writeFileSync(file, await downloaded(page, "Workbook"));
  await page.goto("./#/make?job=own");
  await page.getByLabel("Open a workbook").setInputFiles(file);
  await expect(textbox(page, /^Caption of/).first()).toHaveValue("Zoë’s own");
  await expectPdf(page, "print", file);
});

test("a month of cards is the command line's, and a swap keeps its day and grade", async ({
  page,
}) => {
  await setDay(page, "2027-01-20");
  await page.goto("./#/make");
  await link(page, /^A month of cards/).click();
  const run = `--number 28 --start-date 2027-02-01 --seed ${await seedOf(page)}`;
  await expectPdf(
    page,
    `generate --linked --clues --difficulty weekly ${run} --layout card --capitals`,
  );
  const [saturday, facts] = [puzzles(page).nth(5), page.locator(".facts").nth(5)];
  const before = await saturday.innerText();
  await button(page, /^Swap/).nth(5).click();
  await expect(saturday).not.toHaveText(before);
  await expect(facts).toContainText("hard · 2027-02-06");
});

test("witty and mixed clues, large print, an author and chunks are the command line's", async ({
  page,
}) => {
  await page.goto("./#/make?job=book&linked=1&clues=1&number=3&seed=1");
  await select(page, "Style of clues").selectOption("witty");
  await button(page, "Make puzzles").click();
  await page.getByText("More for the page").click();
  await page.getByLabel("Large print").check();
  await page.getByLabel("Mix up the clues").check();
  await page.getByLabel("Author").fill("Ann");
  await expect(page).toHaveURL(/author=Ann/);
  const book = "--layout book --large-print --mixed-clues --author Ann";
  await expectPdf(page, `generate --linked --clue-style witty --number 3 --seed 1 ${book}`);

  const file = test.info().outputPath("week.txt");
  writeFileSync(file, "station\nmotion\n");
  await page.goto("./#/make?job=spelling&words=station,motion&moves=chunk&steps=4&seed=1");
  await expectPdf(page, "chain --moves chunk --steps 4 --seed 1 --through", file);
});

test("a swap outlasts another number and no clues, and its loss is told", async ({ page }) => {
  await page.goto("./#/make?number=3&clues=1&seed=7");
  const run = generated("--number 6 --clues --seed 7");
  const inRun = (...places: number[]): string[] => places.map((place) => run[place] ?? "");
  await button(page, /^Swap/).nth(1).click();
  await expect(puzzles(page)).toHaveText(inRun(0, 3, 2));
  await textbox(page, "Puzzles").fill("5");
  await button(page, "Make puzzles").click();
  await expect(puzzles(page)).toHaveText(inRun(0, 3, 2, 4, 5));
  await page.getByLabel("A clue for each word").uncheck();
  await button(page, "Make puzzles").click();
  await expect(textbox(page, /^Clue for/)).toHaveCount(0);
  await expect(puzzles(page)).toHaveText(inRun(0, 3, 2, 4, 5));
  await expect(page.getByLabel("A clue for each word")).not.toBeChecked();
  await button(page, "Shuffle").click();
  await link(page, "Go back to the sheet that has them").click();
  await expect(puzzles(page)).toHaveText(inRun(0, 3, 2, 4, 5));
});

test("a swap that finds no puzzle says so beside its button", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("./#/make?from=cold&to=warm&number=1&seed=1");
  await button(page, /^Swap/).click();
  await expect(page.getByText("there is none to swap in")).toBeInViewport();
});

test("an edit can be restored, is kept for a later visit, and leaves Back alone", async ({
  page,
}) => {
  const [first, second] = ["number=1&linked=1&seed=1", "number=1&linked=1&seed=2"];
  const caption = textbox(page, /^Caption of/);
  await page.goto(`./#/make?${first}`);
  const usual = await caption.inputValue();
  await page.goto(`./#/make?${second}`);
  await expect(caption).not.toHaveValue(usual);
  const other = await caption.inputValue();
  await caption.fill("Mine");
  await expect(page).toHaveURL(/Mine/);
  await caption.pressSequentially("!");
  await page.goBack();
  await expect(caption).toHaveValue(usual);
  expect(page.url()).toMatch(/seed=1&paper=a4$/);

  await link(page, "Make something else").click();
  await page.reload();
  await link(page, "A class’s sheet, seed 2").click();
  await expect(caption).toHaveValue(/Mine/);
  await button(page, /^Restore/).click();
  await expect(caption).toHaveValue(other);
});

test("the paper is in the address", async ({ page }) => {
  await page.goto("./#/make?number=1");
  await expect(page).toHaveURL(/paper=a4/);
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

  await select(page, "Put them").selectOption("At the ends");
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

test("another language keeps its clues and age, and its CSV suits Excel", async ({ page }) => {
  await page.goto("./#/make?linked=1&clues=1&clue-style=witty&age=9&number=4&seed=1");
  await select(page, "Language").selectOption("French");
  await expect(page.getByText("French has no witty clues")).toBeVisible();
  await button(page, "Make puzzles").click();
  await expect(page.getByText("In everyday French")).toBeVisible();
  const args = "generate --language fr --linked --clues --age 9 --number 4 --seed 1";
  expect(await downloaded(page, "CSV")).toEqual(wordladder(`${args} --format csv --bom`));
  await expectPdf(page, args);

  await page.goto("./#/make?theme=animals&seed=1");
  await select(page, "Language").selectOption("French");
  await expect(page.getByText("“animals” is cleared")).toBeVisible();
});

for (const [what, address] of Object.entries({
  sheet: "theme=animals&age=7&unique=1&number=200",
  book: "job=book&linked=1&age=7&difficulty=rising&number=12",
  chain: "job=phonics&taught=s,a,t,p&number=40&steps=4",
})) {
  test(`each button under a refused ${what} gives puzzles`, async ({ page }) => {
    await page.goto(`./#/make?${address}&seed=1`);
    const offers = page.getByRole("alert").getByRole("link");
    await expect(offers.first()).toHaveText(/^Make th(ose \d+|at one)$/);
    await expect(page.getByRole("alert")).not.toContainText(/--|`/);
    const links = await offers.evaluateAll((all) =>
      all.map((it) => (it as HTMLAnchorElement).href),
    );
    for (const href of links) {
      await page.goto("./#/about");
      await page.goto(href);
      await expect(heading(page, /^\d+ (puzzle|chain)s?$/)).toBeVisible();
    }
  });
}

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
