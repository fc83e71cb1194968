import { expect } from "@playwright/test";
import { adoptList, heading, ladder, SIX_WORDS, test } from "./support/page";

const MARKUP = "<img src=x onerror=alert(1)>";
const ENCODED = encodeURIComponent(MARKUP);

const REFUSED_LINKS = {
  [`play?from=${ENCODED}&to=warm`]: MARKUP,
  [`solve?from=cold&to=${ENCODED}`]: MARKUP,
  [`solve?from=cold&to=warm&moves=${ENCODED}`]: MARKUP,
  "solve?from=cold&to=warm&avoid=%22%3E%3Cb%3E": '"><b>',
  [`solve?from=cold&to=warm&dictionary=${ENCODED}`]: MARKUP,
  "solve?from=cold&to=warm&language=constructor": "is not a built-in language",
  [`learn?from=${ENCODED}`]: MARKUP,
  [`learn?words=${"cat,".repeat(400)}`]: "300 words at most",
  [`make?seed=1&theme=${ENCODED}`]: MARKUP,
  "make?seed=1&job=phonics&steps=99999": "from 1 to 100 steps",
  "make?seed=1&job=spelling&words=!!": "The box has no words",
  [`make?seed=${ENCODED}`]: "<img src=x",
  [`make?seed=1&difficulty=${ENCODED}`]: MARKUP,
  [`play?from=${"a".repeat(20_000)}&to=warm`]: "past the limit of 255 letters",
  "play?from=%E0%A4%A&to=%00": "is not a word",
  [`play?day=${ENCODED}`]: "no puzzle for that day",
  "play?day=2026-02-30": "no puzzle for that day",
  "play?day=9999-01-01": "no puzzle for that day yet",
  "play?from=cold": "is not a word",
  "play?from=cold&to=cold": "two different words",
  "make?seed=18446744073709551616": "“Seed”: ",
  "make?seed=1&number=999999999": "“Puzzles” takes a number from 1 to 500",
  "make?seed=1&length=9-3": "“Letters”: give a number",
  "make?seed=1&length=300-65535&steps=65535": "0 puzzles exist",
  "make?seed=1&swaps=0": "a swap that the page did not write",
  "make?seed=1&swaps=1-999999999": "a swap that the page did not write",
  [`make?job=own&text=cat+${ENCODED}`]: "No ladder was found",
  [`make?seed=1&swaps=${"1,".repeat(5000)}`]: "swaps",
};

for (const view of ["play", "solve", "learn", "make"]) {
  test(`bad addresses of ${view} are refused in plain text`, async ({ page }) => {
    for (const [link, shown] of Object.entries(REFUSED_LINKS)) {
      if (!link.startsWith(view)) continue;
      await page.goto("./#/about");
      await expect(page.getByRole("alert")).toBeHidden();
      await page.goto(`./#/${link}`);
      await expect.soft(page.getByRole("alert"), link.slice(0, 60)).toContainText(shown);
      await expect(page.locator("main img")).toHaveCount(0);
    }
  });
}

test("an address that means nothing gives today's puzzle", async ({ page }) => {
  await page.goto("./#/__proto__?constructor=1&list=%");
  await expect(heading(page, "Today’s puzzle")).toBeVisible();
  await expect(ladder(page)).toHaveCount(2);
});

test("a file's name and entries are shown as text", async ({ page }) => {
  await adoptList(page, `${MARKUP}.txt`, `${SIX_WORDS}<script>alert(1)</script>\n`);
  await expect(page.getByText("“<script>alert(1)</script>”")).toBeVisible();
  await page.goto("./#/solve");
  await expect(page.getByRole("option", { name: `${MARKUP}.txt`, selected: true })).toBeAttached();
  await expect(page.locator("main img, main script")).toHaveCount(0);
});

test("a title and a caption from a link are shown and printed as text", async ({ page }) => {
  await page.goto(`./#/make?seed=1&number=1&title=${ENCODED}`);
  await page.getByLabel(/^Caption of/).fill(MARKUP);
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(page.getByLabel(/^Caption of/)).toHaveValue(MARKUP);
  const printed = page.getByRole("img", { name: /^Printed page/ });
  await expect(printed).not.toHaveJSProperty("naturalWidth", 0);
  expect(decodeURIComponent(String(await printed.getAttribute("src")))).toContain("&lt;img src=x");
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
});
