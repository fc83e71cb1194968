/** What each release stored and linked to. The fixtures were recorded from them: never change one. */

import { expect, type Page } from "@playwright/test";
import { rows } from "./support/commandLine";
import { setDay } from "./support/daily";
import FIRST from "./support/first-release.json" with { type: "json" };
import { button, heading, ladder, play, select, test } from "./support/page";
import SECOND from "./support/second-release.json" with { type: "json" };

type Release = typeof FIRST | typeof SECOND;

async function openWithStorageOf(page: Page, release: Release, address: string): Promise<void> {
  await setDay(page, release === FIRST ? "2026-12-26" : "2026-12-29");
  // Any file of the same origin, so that the page itself has not yet made its database.
  await page.goto("./icon-192.png");
  await page.evaluate(async (release) => {
    localStorage.setItem("wordladder.games", release.games);
    if ("struck" in release) localStorage.setItem("wordladder.struck", release.struck);
    const { name, type, latin1 } = release.list.file;
    const file = new File([Uint8Array.from(latin1, (byte) => byte.charCodeAt(0))], name, { type });
    const opening = indexedDB.open("wordladder");
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore("lists").put({ ...release.list, file }, "own-list");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, release);
  await page.goto(`./${address}`);
}

function drawn(args: string): string[] {
  return rows(args).map(({ from, to }) => `${from} to ${to}`);
}

/** The last puzzle of the run, in the place of another. */
function swapped(run: string[], place: number): string[] {
  return run.slice(0, -1).with(place - 1, run.at(-1) ?? "");
}

/** A seed's puzzles change with the word data, so these addresses are held to what they ask for. */
const SEEDED: Record<string, () => string[]> = {
  "#/make?length=4-5": () =>
    swapped(
      drawn(
        "generate --length 4-5 --steps 5 --number 5 --difficulty medium --unique --common --seed 7",
      ),
      2,
    ),
  "#/make?job=sheet&linked=1": () =>
    swapped(drawn("generate --linked --age 9 --clues --number 5 --seed 7"), 2),
  "#/make?job=phonics": () =>
    drawn("chain --pattern cvc --letters satpinmd --age 7 --number 2 --seed 2"),
  "#/make?job=book": () => {
    const grade = (name: string, number: number): string[] =>
      drawn(`generate --linked --difficulty ${name} --number ${number} --seed 3`);
    return [...grade("easy", 2), ...swapped(grade("medium", 3), 2), ...grade("hard", 2)];
  },
};

for (const [name, release] of Object.entries({ first: FIRST, second: SECOND })) {
  test(`the ${name} release's addresses show what they did`, async ({ page }) => {
    await openWithStorageOf(page, release, "");
    for (const { address, list, shows } of release.addresses) {
      await page.goto(`./${address}`);
      const today = Object.entries(SEEDED).find(([start]) => address.startsWith(start))?.[1];
      if (address.includes("job=spelling")) {
        const isSpelt = /\b(rain|sail|wait)\b/;
        await expect(ladder(page, list)).toHaveText(shows.map(() => isSpelt));
      } else await expect(ladder(page, list), address).toHaveText(today?.() ?? shows);
    }
  });
}

test("the first release's daily games keep their steps and hints, and count", async ({ page }) => {
  await openWithStorageOf(page, FIRST, "");
  await expect(ladder(page)).toHaveText(["ribs", "bibs", "bike"]);
  await expect(page.locator(".tally")).toHaveText("Steps1Par4Hints1");
  await expect(page.locator(".record dd")).toHaveText(["1", "1", "1", "+0.0"]);
  await page.getByRole("link", { name: "Friday 25 December" }).click();
  await expect(page.locator(".result")).toContainText("5 steps against a par of 5, with 8 hints");
});

test("the first release's list keeps how it is read, and gets a new report", async ({ page }) => {
  const report = { ...FIRST.list.report, notes: ["use --column"] };
  const release = { ...FIRST, list: { ...FIRST.list, report } } as Release;
  await openWithStorageOf(page, release, "#/words");
  await expect(heading(page, FIRST.list.file.name)).toBeVisible();
  await expect(page.getByLabel("Encoding")).toHaveValue("latin1");
  await expect(page.getByLabel("Column")).toHaveValue("german");
  await expect(page.getByText("these 4 words and no others")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("--column");
});

test("all that the second release stored outlasts a save and a reload", async ({ page }) => {
  await openWithStorageOf(page, SECOND, "#/play?from=hit&to=cog&list=own");
  await play(page, "dot");
  await expect(ladder(page)).toHaveText(["hit", "hot", "dot", "cog"]);
  await page.reload();
  await expect(ladder(page)).toHaveText(["hit", "hot", "dot", "cog"]);
  await expect(page.locator(".record dd")).toHaveText(["2", "2", "2", "+0.0"]);

  await page.goto("./#/solve?from=hit&to=cog&list=own");
  await expect(button(page, "Allow dot again")).toBeVisible();
  await page.goto("./#/solve?from=love&to=hate");
  await expect(button(page, "Allow hove again")).toBeVisible();
  await page.goto("./#/play?from=cold&to=warm");
  await expect(heading(page, "Finished, with the answer")).toBeVisible();
  await page.goto("./#/words");
  await expect(page.getByLabel("Column")).toHaveValue("word");

  await page.goto(
    `./${SECOND.addresses.find((it) => it.address.includes("clue."))?.address ?? ""}`,
  );
  await expect(page.getByLabel("Title")).toHaveValue("Week 3");
  await expect(select(page, "Paper")).toHaveValue("letter");
});
