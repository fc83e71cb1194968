/** What the first release stored and linked to. The fixture was recorded from it: never change it. */

import { expect, type Page } from "@playwright/test";
import { setDay } from "./support/daily";
import RELEASED from "./support/first-release.json" with { type: "json" };
import { heading, ladder, test } from "./support/page";

async function openWithItsStorage(page: Page, address: string): Promise<void> {
  await setDay(page, "2026-12-26");
  // Any file of the same origin, so that the page itself has not yet made its database.
  await page.goto("./icon-192.png");
  await page.evaluate(async ({ games, list }) => {
    localStorage.setItem("wordladder.games", games);
    const { name, type, latin1 } = list.file;
    const file = new File([Uint8Array.from(latin1, (byte) => byte.charCodeAt(0))], name, { type });
    const opening = indexedDB.open("wordladder");
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore("lists").put({ ...list, file }, "own-list");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, RELEASED);
  await page.goto(`./${address}`);
}

for (const { address, list, shows } of RELEASED.addresses) {
  test(`${address} shows what it did`, async ({ page }) => {
    await openWithItsStorage(page, address);
    await expect(ladder(page, list)).toHaveText(shows);
  });
}

test("its daily games keep their steps and hints, and count in the record", async ({ page }) => {
  await openWithItsStorage(page, "");
  await expect(ladder(page)).toHaveText(["ribs", "bibs", "bike"]);
  await expect(page.locator(".tally")).toHaveText("Steps1Par4Hints1");
  await expect(page.locator(".record dd")).toHaveText(["1", "1", "1", "+0.0"]);
  await page.getByRole("link", { name: "Friday 25 December" }).click();
  await expect(page.locator(".result")).toContainText("5 steps against a par of 5, with 8 hints");
});

test("its stored list keeps its name and how it is read", async ({ page }) => {
  await openWithItsStorage(page, "#/words");
  await expect(heading(page, RELEASED.list.file.name)).toBeVisible();
  await expect(page.getByLabel("Encoding")).toHaveValue("latin1");
  await expect(page.getByLabel("Column")).toHaveValue("german");
});
