import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { refusal, row, rows } from "./support/commandLine";
import {
  adoptList,
  button,
  entry,
  heading,
  ladder,
  notice,
  play,
  SIX_WORDS,
  test,
} from "./support/page";

const COLD_TO_WARM = "./#/play?from=cold&to=warm";
/** The word that help leads to from its start. */
const NEXT = "cord";

function clueIn(table: string, word: string): string {
  const file = new URL(`../../crates/words/data/en/${table}.tsv`, import.meta.url);
  return String(new RegExp(`^${word}\t(.*)`, "m").exec(readFileSync(file, "utf8"))?.[1]);
}

function clueOf(word: string): string {
  return clueIn("clues", word);
}

test("a long way round ends with steps against par, and the best ladder", async ({ page }) => {
  await page.goto(COLD_TO_WARM);
  await play(page, "bold", "bolt", "boot", "foot", "fort", "form", "farm");
  await expect(heading(page, "Solved, 4 over par")).toBeVisible();
  await expect(page.locator(".result")).toContainText("8 steps against a par of 4");
  await expect(ladder(page, "Best ladder")).toHaveText(row("solve cold warm").ladder);
});

test("a refused word says why, and undo takes a word back", async ({ page }) => {
  await page.goto(COLD_TO_WARM);
  await play(page, "CORD");
  const refusals = {
    cxrd: "“cxrd” is not in the word list.",
    cold: "“cold” is in the ladder already.",
    cart: "“cart” differs from “cord” in 2 letters",
    cod: "“cod” has 3 letters; this ladder needs 4.",
    cards: "“cards” has 5 letters; this ladder needs 4.",
    "c<r>": "“c<r>” is not a word",
  };
  for (const [word, why] of Object.entries(refusals)) {
    await play(page, word);
    await expect(notice(page)).toContainText(why);
    await expect(page.getByRole("status")).toContainText(why);
  }
  await expect(ladder(page)).toHaveText(["cold", "cord", "warm"]);
  await button(page, "Undo").click();
  await expect(ladder(page)).toHaveText(["cold", "warm"]);
});

test("hints give the position, then the word, and lead home from off the best way", async ({
  page,
}) => {
  await page.goto(COLD_TO_WARM);
  await play(page, "bold", "bolt");
  await expect(ladder(page)).toHaveCount(4);
  let last = "bolt";
  while (await entry(page).isVisible()) {
    await button(page, "Hint").click();
    await expect(notice(page)).toContainText("Change letter");
    const position = Number(/\d/.exec(await notice(page).innerText())?.[0]) - 1;
    await button(page, "Reveal").click();
    await expect(notice(page)).toContainText("Try");
    const word = /“(.+)”/.exec(await notice(page).innerText())?.[1] ?? "";
    expect(word[position]).not.toBe(last[position]);
    await play(page, word);
    await expect(ladder(page).filter({ hasText: word })).toHaveCount(1);
    last = word;
  }
  await expect(page.locator(".result")).toContainText(/against a par of 4, with \d+ hints/);
});

test("a hint in a dead end says how far to go back", async ({ page }) => {
  await adoptList(page, "list.txt", `${SIX_WORDS}hop\nhep\n`);
  await page.goto("./#/play?from=hit&to=cog&list=own");
  await play(page, "hot", "hop", "hep");
  await button(page, "Hint").click();
  await expect(notice(page)).toHaveText("This is a dead end. Go back to “hot”.");
  await button(page, "Undo 2").click();
  await expect(ladder(page)).toHaveText(["hit", "hot", "cog"]);
});

test("a shared link holds the two words and no answer", async ({ page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(COLD_TO_WARM);
  await play(page, "cord", "card", "ward");
  await expect(heading(page, "A perfect ladder")).toBeVisible();
  await button(page, "Share").click();
  await expect(page.getByRole("alert")).toContainText("copied");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).not.toMatch(/cord|card|ward/);

  const friend = await browser.newPage();
  await friend.goto(copied.split("\n").at(-1) ?? "");
  await expect(ladder(friend)).toHaveText(["cold", "warm"]);
  await friend.close();
});

test("there are new puzzles of every length and difficulty", async ({ page }) => {
  for (const letters of [3, 4, 5, 6]) {
    for (const difficulty of ["Easy", "Medium", "Hard"]) {
      await page.goto("./#/play");
      await page.getByRole("radio", { name: String(letters) }).check();
      await page.getByRole("radio", { name: difficulty }).check();
      await page.getByLabel("Ends that belong together").uncheck();
      await button(page, "New puzzle").click();
      const word = `([^&]{${letters}})`;
      await expect(page).toHaveURL((url) =>
        new RegExp(`from=${word}&to=${word}$`).test(decodeURI(url.hash)),
      );
      const ends = [...new URLSearchParams(page.url().split("?")[1]).values()];
      await expect(ladder(page)).toHaveText(ends);
      const graded = row(`generate --from ${ends.join(" --to ")} --seed 1`);
      expect(graded.difficulty).toBe(difficulty.toLowerCase());
    }
  }
});

test("one who has had every puzzle of a kind is told so, and gets none again", async ({ page }) => {
  const exist = /only (\d+)/.exec(
    refusal("generate --linked --length 3 --steps 3-8 --difficulty hard --number 999"),
  )?.[1];
  const had = rows(
    `generate --linked --length 3 --steps 3-8 --difficulty hard --number ${String(exist)}`,
  );
  const games = had.map(({ from, to }) => ({ list: "english", from, to, played: [], hints: 0 }));
  await page.goto("./#/about");
  await page.evaluate(
    (games) => localStorage.setItem("wordladder", JSON.stringify({ version: 2, games })),
    games,
  );
  await page.goto("./#/play");
  await page.getByRole("radio", { name: "3" }).check();
  await page.getByRole("radio", { name: "Hard" }).check();
  await button(page, "New puzzle").click();
  await expect(page.getByRole("alert")).toContainText("is one that you have played");
});

test("witty clues are a choice, which lasts and costs no second clue", async ({ page }) => {
  const clue = page.locator(".notice .clue");
  await page.goto(COLD_TO_WARM);
  await button(page, "Clue").click();
  await expect(clue).toHaveText(clueOf(NEXT));
  await page.getByRole("radio", { name: "Witty" }).check();
  const witty = clueIn("witty-clues", NEXT);
  await expect(clue).toHaveText(witty);
  await page.reload();
  await expect(clue).toHaveText(witty);
  await expect(page.locator(".tally")).toContainText("Clues1");
});

test("a new puzzle is linked unless that is unticked, and keeps its caption", async ({ page }) => {
  await page.goto("./");
  await button(page, "New puzzle").click();
  await expect(page).toHaveURL(/linked=1$/);
  await page.reload();
  const query = new URLSearchParams(page.url().split("?")[1]);
  for (const end of ["from", "to"]) {
    await expect(page.locator(".caption")).toContainText(String(query.get(end)).toUpperCase());
  }
});

test("a hint goes round a slur", async ({ page }) => {
  await page.goto("./#/play?from=slice&to=spots");
  await play(page, "slick");
  await button(page, "Hint").click();
  await button(page, "Reveal").click();
  await expect(notice(page)).toContainText("Try “");
  await expect(notice(page)).not.toContainText("spick");
});

test("help that was given outlasts a typo, a reload and an undo, and is charged once", async ({
  page,
}) => {
  await page.goto(COLD_TO_WARM);
  await button(page, "Clue").click();
  await button(page, "Hint").click();
  await button(page, "Reveal").click();
  const isAllThere = async (): Promise<void> => {
    await expect(notice(page)).toContainText("Try “cord”");
    await expect(page.locator(".notice .clue")).toHaveText(clueOf("cord"));
    await expect(page.locator(".tally")).toContainText("Clues1Hints2");
    await expect(button(page, "Reveal")).toBeDisabled();
  };
  await isAllThere();
  await play(page, "cxrd");
  await expect(notice(page)).toContainText("not in the word list");
  await isAllThere();
  await page.reload();
  await isAllThere();
  await play(page, "bold");
  await expect(notice(page)).toBeHidden();
  await button(page, "Undo").click();
  await isAllThere();
  await play(page, "cord", "card", "ward");
  await expect(page.locator(".result")).toContainText("par of 4, with 1 clue and 2 hints");
});

test("every rung can be clued, and the clues follow a player who leaves their way", async ({
  page,
}) => {
  await page.goto(COLD_TO_WARM);
  await button(page, "Clue every rung").click();
  const clues = page.locator(".ladder .clue");
  await expect(clues).toHaveText(row("solve cold warm").ladder.slice(1, -1).map(clueOf));
  await play(page, "cord", "word");
  await expect(clues).toHaveText(row("solve word warm").ladder.slice(1, -1).map(clueOf));
  await play(page, "worm");
  await expect(page.locator(".result")).toContainText("with every rung clued");
});

test("one who has seen the answer has not made a perfect ladder", async ({ page }) => {
  await page.goto(COLD_TO_WARM);
  await button(page, "See the answer").click();
  await expect(heading(page, "See the answer?")).toBeFocused();
  await button(page, "Show it").click();
  await expect(ladder(page, "Best ladder")).toHaveText(row("solve cold warm").ladder);
  await page.reload();
  await play(page, "cord", "card", "ward");
  await expect(heading(page, "Finished, with the answer")).toBeVisible();
});

test("a replay is asked about, starts with no hints, and the first result stands", async ({
  page,
}) => {
  await page.goto(COLD_TO_WARM);
  await button(page, "Hint").click();
  await play(page, "cord", "word", "wore", "ware");
  await button(page, "Replay").dblclick();
  await expect(ladder(page)).toHaveCount(6);
  await page.reload();
  await button(page, "Replay").click();
  await button(page, "Start again").click();
  await expect(page.locator(".tally")).toHaveText("Steps0Par4Hints0");
  await page.reload();
  await play(page, "cord", "card", "ward");
  await expect(heading(page, "Solved at par")).toBeVisible();
  await expect(page.getByText("Your first result stands")).toContainText(
    "5 steps against a par of 4, with 1 hint",
  );
});

test("a double tap on Hint gives the letter and not the word", async ({ page }) => {
  await page.clock.install();
  await page.goto(COLD_TO_WARM);
  await expect(entry(page)).toBeVisible();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await button(page, "Hint").dblclick();
  await page.clock.resume();
  await play(page, "cxrd");
  await expect(notice(page)).toContainText(/Change letter.*not in the word list/);
  await expect(page.locator(".tally")).toContainText("Hints1");
});

test("a clue that is missing is not counted", async ({ page }) => {
  await page.goto("./#/play?from=earth&to=girth");
  await button(page, "Clue").click();
  await expect(notice(page)).toHaveText("This word has no clue");
  await expect(page.locator(".tally")).not.toContainText("Clues");
});

test("a clean ladder is at par where only a coarse word would be shorter", async ({ page }) => {
  await page.goto("./#/play?from=ship&to=spit");
  await play(page, "slip", "slit");
  await expect(heading(page, "A perfect ladder")).toBeVisible();
  await expect(page.getByText("Par leaves out a shorter way")).toBeVisible();
});

test("where every way on is coarse, the hint says why it reveals nothing", async ({ page }) => {
  await page.goto("./#/play?from=goalie&to=goodie");
  await button(page, "Hint").click();
  await expect(notice(page)).toContainText("Every way on needs a coarse word");
  await expect(button(page, "Reveal")).toBeDisabled();
});

test("no text box has autocorrect on", async ({ page }) => {
  // Safari and Firefox have this property, to which any text means true.
  await page.addInitScript(() =>
    Object.defineProperty(HTMLElement.prototype, "autocorrect", {
      set(this: HTMLElement, isOn: unknown) {
        this.setAttribute("autocorrect", isOn ? "on" : "off");
      },
    }),
  );
  await page.goto(COLD_TO_WARM);
  await expect(entry(page)).toBeVisible();
  await expect(page.getByRole("textbox").and(page.locator("[autocorrect=off]"))).toHaveCount(3);
  await expect(page.getByRole("textbox")).toHaveCount(3);
});

test("any two words can be played, if a ladder joins them", async ({ page }) => {
  await page.goto("./");
  await page.getByLabel("From", { exact: true }).fill("Head");
  await page.getByLabel("To", { exact: true }).fill("tails");
  await button(page, "Play these").click();
  await expect(page.getByRole("alert")).toContainText("“head” has 4 letters and “tails” has 5");
  await page.getByLabel("To", { exact: true }).fill("TAIL");
  await button(page, "Play these").click();
  await expect(ladder(page)).toHaveText(["head", "tail"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a keyboard that composes its words can play, and stays open", async ({ page, context }) => {
    await page.goto(COLD_TO_WARM);
    await entry(page).tap();
    const keyboard = await context.newCDPSession(page);
    await keyboard.send("Input.imeSetComposition", {
      text: "Cor",
      selectionStart: 3,
      selectionEnd: 3,
    });
    await expect(page.locator(".entry .tile")).toHaveText(["C", "O", "R", ""]);
    await keyboard.send("Input.insertText", { text: "Cord " });
    await button(page, "Play this word").tap();
    await expect(ladder(page)).toHaveText(["cold", "cord", "warm"]);
    await button(page, "Hint").tap();
    await expect(notice(page)).toBeVisible();
    await expect(entry(page)).toBeFocused();
  });

  test("the rules are on the first screen, and the buttons hold still", async ({ page }) => {
    await page.goto(COLD_TO_WARM);
    await expect(page.getByText("How to play")).toBeInViewport();
    await play(page, "cord", "card");
    await expect(ladder(page)).toHaveCount(4);
    const places = (): Promise<unknown> =>
      page
        .locator(".toolbar .button")
        .evaluateAll((buttons) =>
          buttons.map((button) => JSON.stringify(button.getBoundingClientRect())),
        );
    const before = await places();
    for (const [name, shown] of [
      ["Hint", "Change letter"],
      ["Reveal", "Try"],
      ["Undo", "At “cord”"],
      ["Undo", "At “cold”"],
    ] as const) {
      // Playwright scrolls the page each time that it finds a button at rest.
      await expect(button(page, name)).toBeEnabled();
      await button(page, name).tap();
      await expect(page.getByRole("status")).toContainText(shown);
      expect(await places(), name).toEqual(before);
    }
  });

  test("the last word and the goal stay in view above the keyboard", async ({ page }) => {
    await page.goto("./#/play?from=flour&to=bread");
    await entry(page).tap();
    await page.setViewportSize({ width: 360, height: 320 });
    await play(page, "floor", "flxor");
    await expect(notice(page)).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".rung", { hasText: "floor" }).first()).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".rung", { hasText: "goal" })).toBeInViewport({ ratio: 1 });
  });

  test("a result goes to the share sheet, with no word of the answer", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.share = (data) => {
        sessionStorage.setItem("shared", String(data?.text));
        return Promise.resolve();
      };
    });
    await page.goto(COLD_TO_WARM);
    await play(page, "cord", "word", "wore", "ware");
    await expect(heading(page, "Solved, 1 over par")).toBeVisible();
    await button(page, "Share").tap();
    expect(await page.evaluate(() => sessionStorage.getItem("shared"))).toBe(
      `Word Ladder: cold to warm\n🟦🟦🟦🟦🟨 5 steps against a par of 4\n${page.url()}`,
    );
  });

  test("an error far down the page comes into view, with no useless retry", async ({ page }) => {
    await page.goto("./");
    await page.getByLabel("From", { exact: true }).fill("head");
    await page.getByLabel("To", { exact: true }).fill("tails");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Try again")).toBeHidden();
  });
});
