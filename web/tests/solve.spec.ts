import { expect } from "@playwright/test";
import { row, wordladder } from "./support/commandLine";
import { button, downloaded, heading, ladder, link, select, test } from "./support/page";

test("two words give the command line's ladder, count and picture", async ({ page }) => {
  await page.goto("./#/solve");
  await page.getByLabel("From", { exact: true }).fill("head");
  await page.getByLabel("To", { exact: true }).fill("tail");
  await page.keyboard.press("Enter");

  const expected = row("solve head tail --count");
  await expect(heading(page, `“head” to “tail” in ${expected.steps} steps`)).toBeFocused();
  await expect(ladder(page, "Best ladder")).toHaveText(expected.ladder);
  await expect(page.getByText(`${expected.count} shortest ladder`)).toBeVisible();
  await expect(page).toHaveURL(/#\/solve\?from=head&to=tail$/);
  await expect(page.getByRole("img", { name: /^head; then/ })).not.toHaveJSProperty(
    "naturalWidth",
    0,
  );
  expect(await downloaded(page, "Save picture")).toEqual(
    wordladder("solve head tail --format svg"),
  );
});

test("the address holds the rules too", async ({ page }) => {
  await page.goto("./#/solve?from=cat&to=mouse");
  await expect(page.getByText("no step changes a word's length")).toBeVisible();
  await page.getByText("Rules", { exact: true }).click();
  await page.getByLabel("Common words only").check();
  await page.getByLabel("Words to avoid").fill("mat, moose  most");
  await page.getByLabel("Add or drop a letter").check();
  await page.getByLabel("Rearrange the letters").check();
  await button(page, "Solve").click();

  const expected = row(
    "solve cat mouse --common --avoid mat,moose,most --moves change,resize,anagram",
  );
  await expect(ladder(page, "Best ladder")).toHaveText(expected.ladder);
  await page.reload();
  await expect(ladder(page, "Best ladder")).toHaveText(expected.ladder);
  await expect(page.getByLabel("Common words only")).toBeChecked();
  await page.goBack();
  await expect(heading(page, "No ladder")).toBeVisible();
});

test("a misspelt word gets suggestions", async ({ page }) => {
  await page.goto("./#/solve?from=cold&to=wram");
  await expect(page.getByText("“wram” is not in the word list.")).toBeVisible();
  await page.getByRole("link", { name: "warm" }).click();
  await expect(ladder(page, "Best ladder")).toHaveText(row("solve cold warm").ladder);
});

test("a misspelling is offered before a larger dictionary, and accents can be ignored", async ({
  page,
}) => {
  await page.goto("./#/solve?from=arch&to=argh");
  await expect(page.locator(".advice a").first()).not.toContainText("dictionary");
  await page.goto("./#/solve?from=chat&to=fete&language=fr");
  await link(page, "Ignore accents").click();
  await expect(page.getByText("in the French dictionary, without accents")).toBeVisible();
});

test("a misspelt word to avoid is told", async ({ page }) => {
  await page.goto("./#/solve?from=cold&to=warm&avoid=crod");
  await expect(page.locator(".note")).toContainText(/“crod” is not in the word list.*cord/);
});

test("letters typed into the grid give the command line's ladder", async ({ page }) => {
  await page.goto("./#/solve");
  await page.getByRole("radio", { name: "Some letters" }).check();
  await page.getByLabel("Rung 1, letter 1").click();
  await page.keyboard.type("COLD    c.r.    warx");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("m\n");
  await expect(ladder(page, "Best ladder")).toHaveText(row("solve cold _ c.r. _ warm").ladder);
  await page.reload();
  await expect(page.getByLabel("Rung 3, letter 3")).toHaveValue("r");
  await page.getByLabel("Rung 3, letter 3").fill("z");
  await button(page, "Solve").click();
  await expect(heading(page, "No ladder")).toBeVisible();
});

test("words in any order are put in order", async ({ page }) => {
  await page.goto("./#/solve");
  await page.getByRole("radio", { name: "The words" }).check();
  await page.getByLabel("Words in any order").fill("fiat, flow\nflat fist flaw");
  await button(page, "Solve").click();
  const expected = row("solve --any-order fiat flow flat fist flaw").ladder;
  await expect(ladder(page, "Best ladder")).toHaveText(expected);
});

test("no ladder offers what would give one, as a button", async ({ page }) => {
  await page.goto("./#/solve?from=cat&to=tiger");
  await link(page, "Let a step add or drop letters").click();
  await expect(ladder(page, "Best ladder")).toHaveText(
    row("solve cat tiger --moves change,resize").ladder,
  );
  await expect(page.getByLabel("Add or drop a letter")).toBeChecked();

  await page.goto("./#/solve?from=arch&to=argh");
  await link(page, "Try the huge dictionary").click();
  await expect(page.getByText("1 shortest ladder in the huge English dictionary")).toBeVisible();
});

for (const [from, to, meant] of [
  ["codl", "warm", "cold"],
  ["hosue", "mouse", "house"],
  ["colld", "warm", "cold"],
] as const) {
  test(`the first word “${from}” is doubted, and “${meant}” offered`, async ({ page }) => {
    await page.goto(`./#/solve?from=${from}&to=${to}`);
    await expect(page.getByText(`“${from}” is not in the word list.`)).toBeVisible();
    await link(page, meant).click();
    await expect(ladder(page, "Best ladder")).toHaveText(row(`solve ${meant} ${to}`).ladder);
    await expect(page.getByText("is not in the word list")).toBeHidden();
  });
}

test("unticking every move is refused, and stays unticked", async ({ page }) => {
  await page.goto("./#/solve?from=cold&to=warm&common=1");
  await page.getByLabel("Change a letter").uncheck();
  await button(page, "Solve").click();
  await expect(page.getByRole("alert")).toContainText("No kind of step is allowed");
  await expect(button(page, "Try again")).toBeHidden();
  await expect(page.getByLabel("Change a letter")).not.toBeChecked();
});

test("Solve asks again after a failure, with the question unchanged", async ({ page, context }) => {
  await context.route("**/*.bin", (route) => route.abort());
  await page.goto("./#/solve?from=cold&to=warm");
  await expect(page.getByRole("alert")).toContainText("Check your connection");
  await context.unrouteAll();
  await button(page, "Solve").click();
  await expect(heading(page, "“cold” to “warm” in 4 steps")).toBeFocused();
});

test("the dictionary and the language are the command line's, and are named", async ({ page }) => {
  await page.goto("./#/solve?from=love&to=hate");
  await expect(page.getByText("in the large English dictionary")).toBeVisible();
  await select(page, "Dictionary").selectOption("small");
  await button(page, "Solve").click();
  await expect(page.getByText("in the small English dictionary")).toBeVisible();
  await expect(ladder(page, "Best ladder")).toHaveText(
    row("solve love hate --dictionary small").ladder,
  );

  await select(page, "Language").selectOption("French");
  await page.getByLabel("From", { exact: true }).fill("père");
  await page.getByLabel("To", { exact: true }).fill("fils");
  await page.getByLabel("Ignore accents").check();
  await button(page, "Solve").click();
  await expect(page.getByText("in the French dictionary, without accents")).toBeVisible();
  const expected = row("solve père fils --language fr --ignore-accents").ladder;
  await expect(ladder(page, "Best ladder")).toHaveText(expected);
});

test("a tapped word gives its meaning, which is fetched only then", async ({ page, context }) => {
  const requested: string[] = [];
  context.on("request", (request) => requested.push(request.url()));
  await page.goto("./#/solve?from=love&to=hate&avoid=hove");
  await expect(button(page, "lave")).toBeVisible();
  expect(requested.join()).not.toMatch(/glosses|clues|pdf|\/fr-/);
  await button(page, "lave").click();
  await expect(page.getByText("Wash or flow against.")).toBeVisible();
  expect(requested.join()).toContain("glosses");
});

test("a struck word stays out of other answers and visits, until it is allowed", async ({
  page,
}) => {
  const best = ladder(page, "Best ladder");
  await page.goto("./#/solve?from=love&to=hate");
  await button(page, "hove").click();
  await button(page, "Strike it out").click();
  await expect(best).toHaveText(row("solve love hate --avoid hove").ladder);

  await page.goto("./#/solve?from=hate&to=love");
  await page.reload();
  await expect(best).toHaveText(row("solve hate love --avoid hove").ladder);
  await page.goto("./#/solve?from=love&to=hove");
  await expect(best).toHaveText(["love", "hove"]);
  await page.goto("./#/solve?from=love&to=hate");
  await button(page, "Allow hove again").click();
  await expect(best).toHaveText(row("solve love hate").ladder);
});

test("a coarse word is masked wherever it would show", async ({ page }) => {
  await page.goto("./#/solve?from=ship&to=spit");
  await expect(ladder(page, "Best ladder")).toHaveText(["ship", "s•••", "spit"]);
  await expect(button(page, "s•••")).toBeDisabled();
  await expect(ladder(page, "In common words")).toHaveText(["ship", "slip", "slit", "spit"]);
  const hidden = row("solve ship spit").ladder[1] ?? "";
  expect(await page.content()).not.toMatch(new RegExp(`\\b${hidden}\\b|%3E${hidden}`));
});

for (const [from, to] of [
  ["black", "white"],
  ["stone", "money"],
] as const) {
  test(`Enlarge fills a phone's window, and starts at “${from}”`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`./#/solve?from=${from}&to=${to}`);
    await button(page, "Enlarge").click();
    expect(await page.getByRole("dialog").boundingBox()).toMatchObject({ width: 360, height: 740 });
    const picture = await page.getByRole("dialog").getByRole("img").boundingBox();
    await button(page, "Close").click();
    await expect(button(page, "Enlarge")).toBeFocused();

    await page.goto("about:blank");
    await page.setContent(
      `<body style="margin:0">${wordladder(`solve ${from} ${to} --format svg`).toString()}`,
    );
    const word = await page.locator("text.word").getByText(from, { exact: true }).boundingBox();
    const [x, y] = [Number(picture?.x) + Number(word?.x), Number(picture?.y) + Number(word?.y)];
    expect(x > 0 && x < 300 && y > 0 && y < 700, `it is at ${x}, ${y}`).toBe(true);
  });
}
