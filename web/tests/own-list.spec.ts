import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { wordladder } from "./support/commandLine";
import {
  adoptList,
  button,
  chooseList,
  downloaded,
  heading,
  ladder,
  link,
  play,
  select,
  SIX_WORDS,
  test,
} from "./support/page";

async function solve(page: Page, from: string, to: string): Promise<void> {
  await page.getByRole("main").getByRole("link", { name: "Solve" }).click();
  await page.getByLabel("From", { exact: true }).fill(from);
  await page.getByLabel("To", { exact: true }).fill(to);
  await button(page, "Solve").click();
}

async function readAgain(page: Page): Promise<void> {
  const reading = page.waitForEvent("worker");
  await button(page, "Read it again").click();
  await reading;
  await button(page, /^Use its/).click();
  await expect(page.getByRole("alertdialog")).toBeHidden();
}

test("a chosen list is solved and played, survives a reload, and can be forgotten", async ({
  page,
}) => {
  await adoptList(page, "six.txt.gz", gzipSync(SIX_WORDS));
  await expect(page.getByText("Read as a word a line; kept 6 words")).toBeVisible();
  await solve(page, "hit", "cog");
  await expect(ladder(page, "Best ladder")).toHaveText(["hit", "hot", "dot", "dog", "cog"]);
  await expect(page.getByText("2 shortest ladders in your list, six.txt.gz")).toBeVisible();

  await page.goto("./#/play?from=hit&to=cog&list=own");
  await play(page, "hot", "cot", "lot");
  await expect(ladder(page)).toHaveText(["hit", "hot", "lot", "cog"]);
  await page.reload();
  await expect(ladder(page)).toHaveText(["hit", "hot", "lot", "cog"]);

  await page.goto("./#/words");
  await button(page, "Forget it").click();
  await expect(heading(page, "six.txt.gz")).toBeHidden();
  await page.goto("./#/play?from=hit&to=cog&list=own");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Choose the same file under Words");
  await page.goto("./#/solve?from=hit&to=cog&list=own");
  await link(page, "Use English").click();
  await expect(page.getByText("in the large English dictionary")).toBeVisible();
});

test("a list can be dropped on any view", async ({ page }) => {
  await page.goto("./");
  await expect(ladder(page)).toHaveCount(2);
  const dataTransfer = await page.evaluateHandle((words) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([words], "dropped.txt"));
    return transfer;
  }, SIX_WORDS);
  await page.dispatchEvent("main", "dragover", { dataTransfer });
  await expect(page.getByText("Drop a word list")).toBeVisible();
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(heading(page, "Use dropped.txt?")).toBeVisible();
});

test("an error names the control that mends it, and the list before stays", async ({ page }) => {
  await adoptList(page, "six.txt", SIX_WORDS);
  await chooseList(page, "german.txt", Buffer.from("maße\nmuße\nbuße\n", "latin1"));
  await expect(page.getByRole("alert")).toContainText("“Encoding” to latin1");
  await expect(heading(page, "six.txt")).toBeVisible();
  await button(page, "Read it as latin1").click();
  await button(page, "Use its 3 words").click();
  await expect(heading(page, "german.txt")).toBeVisible();
  await solve(page, "MAẞE", "buße");
  await expect(ladder(page, "Best ladder")).toHaveText(["maße", "muße", "buße"]);
  await expect(page.locator(".rung").first().locator(".tile")).toHaveText(["M", "A", "ß", "E"]);
});

test("a table with two columns of words asks for one", async ({ page }) => {
  await page.goto("./#/words");
  await chooseList(page, "pairs.csv", "english,french\ncat,chat\ndog,chien\ncow,vache\n");
  await expect(page.getByRole("alert")).toContainText("“Column”");
  await expect(page.getByRole("alert")).not.toContainText("--");
  await page.getByLabel("Column").fill("french");
  await button(page, "Read it again").click();
  await expect(page.getByText("kept 3 words")).toBeVisible();
});

test("files that are not lists are refused", async ({ page }) => {
  await page.goto("./#/words");
  await chooseList(page, "empty.txt", "");
  await expect(page.getByRole("alert")).toContainText("The list has no words");
  await chooseList(
    page,
    "icon.png",
    readFileSync(new URL("../public/icon-192.png", import.meta.url)),
  );
  await expect(page.getByRole("alert")).toContainText("icon.png");
  await expect(page.getByRole("alert")).not.toContainText(/Encoding|latin1|Layout/);
});

test("puzzles from an own list are the command line's", async ({ page }, testInfo) => {
  const file = testInfo.outputPath("four.txt");
  const words = wordladder("words --length 4");
  writeFileSync(file, words);
  await adoptList(page, "four.txt", words);
  await page.getByLabel("Prefer everyday English").check();
  await readAgain(page);
  await page.goto("./#/make?seed=9&list=own");
  const args = "generate --number 6 --seed 9 --format csv --common-words builtin --words";
  expect(await downloaded(page, "CSV")).toEqual(wordladder(args, file));
});

test("a list of 25 MB is read while the page goes on answering", async ({ page }, testInfo) => {
  const file = testInfo.outputPath("large.txt");
  const words = Array.from(
    { length: 2_000_000 },
    (_, index) => `słowo${(index + 36 ** 4).toString(36)}`,
  );
  writeFileSync(file, words.join("\n"));
  await page.goto("./#/words");
  const longestTask = await page.evaluateHandle(() => {
    const longest = { milliseconds: 0 };
    new PerformanceObserver((tasks) => {
      longest.milliseconds = Math.max(
        longest.milliseconds,
        ...tasks.getEntries().map((task) => task.duration),
      );
    }).observe({ type: "longtask" });
    return longest;
  });

  await page.getByLabel("Choose a file").setInputFiles(file);
  await page.getByRole("link", { name: "Learn" }).click();
  await page.getByRole("link", { name: "Words", exact: true }).click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Stop").click();
  await expect(page.getByRole("alert")).toContainText("Stopped");
  await button(page, "Read it again").click();
  await expect(page.getByText("kept 2,000,000 words")).toBeVisible({ timeout: 90_000 });
  await button(page, /^Use its/).click();
  expect((await longestTask.jsonValue()).milliseconds).toBeLessThan(1000);
  await solve(page, "słowo10000", "słowo10011");
  await expect(page.getByText("2 shortest ladders")).toBeVisible();
});

const NOT_LISTS = {
  "letter.txt": "Dear Sam,\n\nThank you for the book. I read it at once!\n\nLove,\nAlex\n",
  "page.html": "<html>\n<head>\n</head>\n<body>\nHello\n</body>\n</html>\n",
  "bank.csv":
    "date,name,amount\n2026-01-02,Corner shop,4.20\n2026-01-03,Rent,700\n2026-01-04,Bus fare,2\n",
};

for (const [name, content] of Object.entries(NOT_LISTS)) {
  test(`${name} does not take the stored list's place unasked`, async ({ page }) => {
    await adoptList(page, "six.txt", SIX_WORDS);
    await chooseList(page, name, content);
    await expect(page.getByRole("alertdialog").or(page.getByRole("alert"))).toContainText(name);
    await page.reload();
    await expect(heading(page, "six.txt")).toBeVisible();
  });
}

test("no file is kept before a sample of its words has been seen", async ({ page }) => {
  await page.goto("./#/words");
  await chooseList(page, "list.txt", SIX_WORDS);
  await expect(page.getByRole("alertdialog")).toContainText("cog, dog, dot, hot, log, lot");
  await page.reload();
  await expect(heading(page, "You may need no file")).toBeVisible();
});

test("neither a file of the same name nor a second reading replaces a list unasked", async ({
  page,
}) => {
  const offer = page.getByRole("alertdialog");
  await adoptList(page, "list.txt", `${SIX_WORDS}Paris\n`);
  await chooseList(page, "list.txt", "cat\ncot\n");
  await expect(offer).toContainText("take the place of list.txt, which has 7 words");
  await button(page, "Keep my list").click();
  await page.getByLabel("Skip names").check();
  await button(page, "Read it again").click();
  await expect(offer).toContainText("Use its 6 words");
  await page.reload();
  await expect(page.getByText("Your list · 7 words")).toBeVisible();
});

test("a struck word belongs to the list that it was struck from", async ({ page }) => {
  const best = ladder(page, "Best ladder");
  const question = "./#/solve?from=hit&to=cog&list=own";
  await adoptList(page, "list.txt", SIX_WORDS);
  await page.goto(question);
  await button(page, "dot").click();
  await button(page, "Strike it out").click();
  await expect(best).toContainText(["lot"]);
  await adoptList(page, "list.txt", "hot\ndot\ndog\ncog\n");
  await page.goto(question);
  await expect(best).toHaveText(["hit", "hot", "dot", "dog", "cog"]);
  await adoptList(page, "list.txt", SIX_WORDS);
  await page.goto(question);
  await expect(button(page, "Allow dot again")).toBeVisible();
});

test("a file that is mostly not words is refused, and an offer can be left", async ({ page }) => {
  await page.goto("./#/words");
  await chooseList(page, "odd.txt", "cat\na.b\nc/d\ne@f\n");
  await expect(page.getByRole("alert")).toContainText("odd.txt");
  await chooseList(page, "six.txt", SIX_WORDS);
  await expect(page.getByRole("alertdialog", { name: "Use six.txt?" })).toBeFocused();
  await button(page, "Leave it").click();
  await expect(page.getByText("six.txt")).toBeHidden();
});

test("options stay with their file, and do not pass to the next", async ({ page }) => {
  await page.goto("./#/words");
  await chooseList(page, "german.txt", Buffer.from("maße\nmuße\nbuße\n", "latin1"));
  await page.getByLabel("Encoding").fill("latin1");
  await select(page, "Layout").selectOption("lines");
  await readAgain(page);
  await page.reload();
  await expect(select(page, "Layout")).toHaveValue("lines");
  await expect(page.getByLabel("Encoding")).toHaveValue("latin1");

  await chooseList(page, "french.txt", "été\npère\nmère\nchat\n");
  await button(page, "Use its 4 words").click();
  await expect(heading(page, "french.txt")).toBeVisible();
  await expect(page.getByLabel("Encoding")).toHaveValue("");
  await expect(select(page, "Layout")).toHaveValue("");
});

test("Forget it leaves the list that another tab has stored since", async ({ page, context }) => {
  await adoptList(page, "first.txt", SIX_WORDS);
  const other = await context.newPage();
  await other.goto("./#/words");
  await chooseList(other, "second.txt", "cat\ncot\n");
  await button(other, "Use its 2 words").click();
  await expect(heading(other, "second.txt")).toBeVisible();

  await button(page, "Forget it").click();
  await expect(page.getByText("first.txt is forgotten")).toBeVisible();
  await other.reload();
  await button(other, "Forget it").click();
  await expect(other.getByText("second.txt is forgotten")).toBeVisible();
  await other.reload();
  await expect(heading(other, "You may need no file")).toBeVisible();
});
