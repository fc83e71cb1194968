import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { SCHEDULE, setDay, solveDay } from "./support/daily";
import { button, heading, ladder, notice, play, test as base } from "./support/page";
import { BUILT, serveFolder } from "./support/serve";

/** Each test has a copy of the page on a host of its own, which it can change or shut down. */
const test = base.extend<{ host: { folder: string; url: string; close: () => Promise<void> } }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  host: async ({}, provide, testInfo) => {
    const folder = testInfo.outputPath("site");
    cpSync(BUILT, folder, { recursive: true });
    const server = await serveFolder(folder);
    await provide({ folder, ...server });
    await server.close();
  },
  baseURL: ({ host }, provide) => provide(host.url),
});
test.use({ serviceWorkers: "allow" });

async function visit(page: Page, address = "./"): Promise<void> {
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

test("after one visit, other days, clues, new puzzles and the licences work offline", async ({
  page,
  context,
  host,
}) => {
  await visit(page);
  await host.close();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await setDay(page, "2029-12-01");
  await page.reload();
  for (const length of [3, 4, 5]) {
    const day = String(
      SCHEDULE.findLast(({ day, from }) => day < "2029" && from.length === length)?.day,
    );
    await page.goto(`./#/play?day=${day}`);
    await solveDay(page, day);
  }
  await button(page, "Next puzzle").click();
  await button(page, "Clue").click();
  await expect(page.locator(".clue")).toBeVisible();
  await play(page, "xxxx");
  await expect(notice(page)).toContainText("not in the word list");
  await page.goto("./#/about");
  await page.getByRole("link", { name: "The English words" }).click();
  await expect(page.locator("body")).toContainText("Kevin Atkinson");
  await expect(page).toHaveURL(/words-en.txt$/);
});

test("what else has been used works offline, and what has not says why", async ({
  page,
  context,
  host,
}) => {
  await visit(page);
  await page.goto("./#/solve?from=letters&to=bettors");
  await expect(ladder(page, "Best ladder").first()).toHaveText("letters");
  await host.close();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await expect(ladder(page, "Best ladder").first()).toHaveText("letters");
  await page.goto("./#/solve?from=charging&to=changing");
  await expect(page.getByRole("alert")).toContainText("Check your connection");
});

test("the browser can install it", async ({ page, context }) => {
  await visit(page);
  const browser = await context.newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect([errors, manifest.name, manifest.startUrl]).toEqual([[], "Word Ladder", page.url()]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // Every test runs in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("a first visit is not taken for a new release, however slowly it is kept", async ({
  page,
}) => {
  // Workbox takes a worker that comes a minute late for another release's.
  await page.addInitScript(() => {
    let now = 0;
    performance.now = () => (now += 61_000);
  });
  let loads = 0;
  page.on("load", () => loads++);
  await visit(page, "./#/play?from=cold&to=warm");
  await play(page, "cord");
  await expect(ladder(page)).toHaveCount(3);
  await expect(button(page, "Reload")).toHaveCount(0);
  expect(loads).toBe(1);
});

/** Gives every script and module a new name, as a release does, and rewords the page. */
function release(folder: string): void {
  const assets = join(folder, "assets");
  const renamed = readdirSync(assets).filter((name) => /\.(js|wasm)$/.test(name));
  for (const name of renamed) renameSync(join(assets, name), join(assets, `new-${name}`));
  const scripts = renamed
    .filter((name) => name.endsWith(".js"))
    .map((name) => `assets/new-${name}`);
  for (const file of ["index.html", "sw.js", ...scripts].map((name) => join(folder, name))) {
    const text = renamed.reduce(
      (text, name) => text.replaceAll(name, `new-${name}`),
      readFileSync(file, "utf8"),
    );
    writeFileSync(file, text.replace("Another puzzle", "A newer puzzle"));
  }
  const hash = (path: string): string =>
    createHash("md5")
      .update(readFileSync(join(path, "index.html")))
      .digest("hex");
  const worker = join(folder, "sw.js");
  writeFileSync(worker, readFileSync(worker, "utf8").replace(hash(BUILT), hash(folder)));
}

test("a release waits, and then replaces the old one whole, in every tab", async ({
  page,
  context,
  host,
}) => {
  await visit(page, "./#/play?from=cold&to=warm");
  await play(page, "cord");
  await expect(ladder(page)).toHaveCount(3);
  release(host.folder);

  const other = await context.newPage();
  await other.goto("./#/play?from=flour&to=bread");
  await page.locator("body").dispatchEvent("visibilitychange");
  await expect(button(page, "Reload")).toBeVisible();
  await expect(button(other, "Reload")).toBeVisible();
  // The old release goes on working, though the host no longer has its files.
  await expect(heading(other, "Another puzzle")).toBeVisible();
  await button(other, "New puzzle").click();
  await expect(other.locator(".caption")).toBeVisible();

  await button(other, "Reload").click();
  for (const tab of [page, other]) await expect(heading(tab, "A newer puzzle")).toBeVisible();
  await expect(ladder(page)).toHaveText(["cold", "cord", "warm"]);
});
