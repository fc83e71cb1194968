import { expect, type Locator, type Page } from "@playwright/test";
import { wordladder } from "./support/commandLine";
import { button, heading, link, test } from "./support/page";

const TITLES = {
  paths: "Whole paths",
  scan: "Scan",
  matrix: "Matrix",
  buckets: "Buckets",
  bidirectional: "Both ends",
  auto: "Tuned",
};

function lines<T>(args: string): T[] {
  const text = wordladder(`${args} --format json`).toString().trim();
  return text.split("\n").map((line) => JSON.parse(line) as T);
}

function card(page: Page, title: string): Locator {
  return page.getByRole("region", { name: title });
}

test("each level and each count of work is the command line's", async ({ page }) => {
  await page.goto("./#/learn?from=cat&to=dog");
  for (const step of [0, 1, 2]) {
    if (step > 0) await button(page, "Step").click();
    for (const [method, title] of Object.entries(TITLES)) {
      const trace = lines<{ words: string[] }>(`solve cat dog --trace --method ${method}`);
      const latest = card(page, title).getByRole("listitem").nth(step);
      await expect(latest).toContainText(`: ${trace[step]?.words.length ?? 0} word`);
      await expect(latest).toContainText(trace[step]?.words[0] ?? "no such level");
    }
  }
  const compared = lines<{ method: string; operations: number }>("compare cat dog");
  const work = Object.keys(TITLES).map((name) => compared.find(({ method }) => method === name));
  await expect(page.getByRole("definition")).toHaveText(
    work.map((run) => run?.operations.toLocaleString("en") ?? ""),
  );
});

test("Play runs to the end and can be paused, and Back takes a level off", async ({ page }) => {
  await page.clock.install();
  await page.goto("./#/learn?from=hit&to=cog&words=hot,dot,dog,lot,log,cog");
  await expect(card(page, "Whole paths")).toContainText("1 from hit: 1 word, 1 path queued");
  await expect(card(page, "Scan").getByRole("listitem")).toHaveText("1 from hit: 1 wordhot");
  await button(page, "Play").click();
  await expect(page.getByText("Level 4 of 4")).toBeVisible();
  await expect(card(page, "Scan")).toContainText("hit › hot › dot › dog › cog");
  await expect(card(page, "Both ends")).toContainText("The sides meet at");
  await button(page, "Back").click();
  await expect(card(page, "Scan")).not.toContainText("cog");

  await page.clock.pauseAt(Date.now() + 3_600_000);
  await button(page, "Play").click();
  await button(page, "Pause").click();
  await page.clock.runFor(10_000);
  await expect(page.getByText("Level 3 of 4")).toBeVisible();
});

test("coarse words are masked in the levels, and no pattern spells one", async ({ page }) => {
  await page.goto("./#/learn?from=ship&to=chip");
  await expect(card(page, "Tuned")).toContainText("s•••");
  await expect(card(page, "Buckets")).toContainText("*hip");
  await page.goto("./#/learn?from=ship&to=shut");
  await button(page, "Step").click();
  await expect(card(page, "Buckets")).toContainText("2 from ship");
  await expect(page.getByRole("main")).not.toContainText(/\bsh[i*]t\b|s\*it|\*hit/);
});

test("a slip is explained, and can be mended", async ({ page }) => {
  await page.goto("./#/learn?from=cat&to=dgo");
  await expect(page.getByText("“dgo” is not in the word list.")).toBeVisible();
  await link(page, "dog").click();
  await expect(heading(page, "“cat” to “dog” in 3 steps")).toBeVisible();
});

test("a pasted array keeps all its words, and the tuned search's work is explained", async ({
  page,
}) => {
  await page.goto(
    `./#/learn?from=hit&to=cog&words=${encodeURIComponent('["hot","dot","dog","cog"]')}`,
  );
  await expect(heading(page, "“hit” to “cog” in 4 steps")).toBeVisible();
  await expect(page.getByText("The tuned search does not do least here")).toBeVisible();
});
