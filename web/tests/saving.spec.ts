import { expect, type Page } from "@playwright/test";
import { setDay, solveDay } from "./support/daily";
import {
  adoptList,
  button,
  downloaded,
  heading,
  ladder,
  notice,
  play,
  SIX_WORDS,
  test,
} from "./support/page";

const KEY = "wordladder";
const COLD_TO_WARM = "./#/play?from=cold&to=warm";

const RECORD =
  '{"version":2,"games":[{"list":"english","from":"cold","to":"warm","played":["cord","card"],"hints":1}]}';

async function openWith(page: Page, record: string): Promise<void> {
  await page.goto("./#/about");
  await page.evaluate(({ key, record }) => localStorage.setItem(key, record), { key: KEY, record });
  await page.goto(COLD_TO_WARM);
}

function stored(page: Page): Promise<string | null> {
  return page.evaluate((key) => localStorage.getItem(key), KEY);
}

test("a game survives a reload, and another game in between", async ({ page }) => {
  await page.goto(COLD_TO_WARM);
  await play(page, "cord", "card");
  await button(page, "Hint").click();
  await expect(notice(page)).toBeVisible();

  await page.goto("./#/play?from=head&to=tail");
  await expect(ladder(page)).toHaveText(["head", "tail"]);
  await play(page, "heal");
  await expect(ladder(page)).toHaveCount(3);
  await page.reload();
  await expect(ladder(page)).toHaveText(["head", "heal", "tail"]);
  await page.goto("./#/play?from=COLD&to=Warm");
  await expect(ladder(page)).toHaveText(["cold", "cord", "card", "warm"]);
});

test("a stored game is taken up", async ({ page }) => {
  await openWith(page, RECORD);
  await play(page, "ward");
  await expect(page.locator(".result")).toContainText("4 steps against a par of 4, with 1 hint");
});

const DAMAGED = {
  "cut short": RECORD.slice(0, 50),
  "of another shape": "[1,2]",
  "with games that are not games": '{"version":2,"games":[null,7,{"from":"cold","to":"warm"}]}',
  "with steps that are not words": RECORD.replace('"cord"', "{}"),
};

for (const [damage, record] of Object.entries(DAMAGED)) {
  test(`a record ${damage} gives a fresh game, which is saved`, async ({ page }) => {
    await openWith(page, record);
    await play(page, "bold");
    await expect(ladder(page)).toHaveText(["cold", "bold", "warm"]);
    await page.reload();
    await expect(ladder(page)).toHaveText(["cold", "bold", "warm"]);
  });
}

test("saved steps are judged again", async ({ page }) => {
  await openWith(page, RECORD.replace("card", "cxrd"));
  await expect(ladder(page)).toHaveText(["cold", "cord", "warm"]);
  await expect(notice(page)).toContainText("were taken back");
});

test("a later release's record is left as it is", async ({ page }) => {
  const later = '{"version":3,"somethingNew":true}';
  await openWith(page, later);
  await play(page, "cord");
  await expect(ladder(page)).toHaveCount(3);
  expect(await stored(page)).toBe(later);
});

test("everything works with storage blocked", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  await page.goto(COLD_TO_WARM);
  await play(page, "cord");
  await expect(page.getByRole("alert")).toContainText("will not save your game");
  await adoptList(page, "six.txt", SIX_WORDS);
  await expect(page.getByText("would not store the list")).toBeVisible();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await play(page, "card", "ward");
  await expect(heading(page, "A perfect ladder")).toBeVisible();
});

test("a game that is finished in one tab is finished in the other", async ({ page, context }) => {
  await page.goto(COLD_TO_WARM);
  await play(page, "cord");
  await expect(ladder(page)).toHaveCount(3);
  const other = await context.newPage();
  await other.goto(COLD_TO_WARM);
  await play(other, "card", "ward");
  await expect(heading(page, "A perfect ladder")).toBeVisible();
});

test("a tab that slept through that does not overwrite it", async ({ page, context }) => {
  await page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await page.goto(COLD_TO_WARM);
  await expect(ladder(page)).toHaveCount(2);
  const other = await context.newPage();
  await other.goto(COLD_TO_WARM);
  await play(other, "cord", "card", "ward");
  await expect(heading(other, "A perfect ladder")).toBeVisible();
  const finished = await stored(other);
  await expect.poll(() => stored(page)).toBe(finished);

  await play(page, "bold");
  await expect(heading(page, "A perfect ladder")).toBeVisible();
  expect(await stored(page)).toBe(finished);
});

test("a record is saved to a file, and restoring it adds to what is there", async ({ page }) => {
  const restore = (name: string, buffer: Buffer): Promise<void> =>
    page.getByLabel("Restore from a file").setInputFiles({ name, mimeType: "text/plain", buffer });
  await setDay(page, "2027-01-04");
  await page.goto("./");
  await solveDay(page, "2027-01-04");
  await page.getByText("Save or restore your record").click();
  const file = await downloaded(page, "Save to a file");

  await page.evaluate(() => localStorage.clear());
  await setDay(page, "2027-01-05");
  await page.reload();
  await solveDay(page, "2027-01-05");
  await page.getByText("Save or restore your record").click();
  for (const wrong of ["", "cat", "null", '{"version":2}', file.toString().slice(0, 40)]) {
    await restore(`${wrong.length}.json`, Buffer.from(wrong));
    await expect(page.getByRole("alert")).toContainText(`${wrong.length}.json is not a record`);
  }
  await restore("later.json", Buffer.from('{"version":3,"games":[]}'));
  await expect(page.getByRole("alert")).toContainText("from a later version");
  await restore("record.json", Buffer.concat([Buffer.from("\ufeff"), file]));
  await expect(page.getByText("Restored 1 game")).toBeVisible();
  await page.reload();
  await expect(page.locator(".record dd")).toHaveText(["2", "2", "2", "+0.0"]);
});

test("the browser is asked to keep the store once a day has been solved", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = () => Promise.resolve(Boolean((document.title = "asked")));
  });
  await setDay(page, "2027-01-04");
  await page.goto("./");
  await expect(ladder(page)).toHaveCount(2);
  await expect(page).not.toHaveTitle("asked");
  await solveDay(page, "2027-01-04");
  await expect(page).toHaveTitle("asked");
});
