import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { bestLadder, SCHEDULE, setDay } from "./support/daily";
import { button, ladder, play, test } from "./support/page";

const BUDGET_BYTES = 500_000;

test("a first visit is within its budget", async ({ page, context, baseURL }) => {
  const fetched = new Set<string>();
  context.on("request", (request) =>
    fetched.add(request.url().slice(String(baseURL).length) || "index.html"),
  );
  // The longest words of a daily puzzle have the largest files.
  const [heaviest] = SCHEDULE.toSorted((a, b) => b.from.length - a.from.length);
  await setDay(page, String(heaviest?.day));
  await page.goto("./");
  await play(page, bestLadder(String(heaviest?.day))[1] ?? "");
  await expect(ladder(page)).toHaveCount(3);
  await page.evaluate(() => document.fonts.ready);

  const files = [...fetched];
  expect(files.filter((file) => file.endsWith(".wasm"))).toEqual([expect.stringContaining("play")]);
  const sizes = files.map(
    (file) => gzipSync(readFileSync(new URL(`../dist/${file}`, import.meta.url))).length,
  );
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`A first visit transfers ${total.toLocaleString("en")} bytes, gzipped.`);
  expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
});

for (const files of ["*.bin", "*.wasm", "worker-*.js"]) {
  test(`a lost connection for ${files} is told, and can be tried again`, async ({
    page,
    context,
  }) => {
    await context.route(`**/${files}`, (route) => route.abort());
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("Check your connection");
    await context.unrouteAll();
    await button(page, "Try again").click();
    await expect(ladder(page)).toHaveCount(2);
  });
}

test("a lost connection for a view's own code is told, and can be tried again", async ({
  page,
  context,
}) => {
  await context.route("**/MakeView-*.js", (route) => route.abort());
  await page.goto("./#/make");
  await expect(page.getByRole("alert")).toContainText("Check your connection");
  await context.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.getByRole("heading", { name: "A puzzle book" })).toBeVisible();
});

test("the page gives the word data's credit, and ships the licences", async ({ page, request }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Credits and licences" }).click();
  await expect(page.getByRole("article")).toContainText(/Kevin Atkinson.*Marc Brysbaert/);
  const shipped = async (name: string): Promise<string> => {
    const address = await page.getByRole("link", { name }).getAttribute("href");
    return (await request.get(address ?? "")).text();
  };
  const english = await shipped("The English words");
  for (const name of ["LICENSE-SCOWL", "LICENSE-WORDFREQ", "LICENSE-WORDNET"]) {
    const original = new URL(`../../crates/words/data/en/${name}`, import.meta.url);
    expect(english).toContain(readFileSync(original, "utf8"));
  }
  expect(await shipped("The French words")).toContain("Mozilla Public License");
  const software = (await shipped("The engine")) + (await shipped("The page’s libraries"));
  for (const part of ["preact", "encoding_rs", "pdf-writer", "The Outfit Project", "Noto Sans"]) {
    expect(software.includes(part), part).toBe(true);
  }
});
