/** The main journeys, in Firefox and WebKit. Every other spec runs in Chromium. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { row, wordladder } from "./support/commandLine";
import { firefox, webkit, type Driver } from "./support/drivers";
import { SIX_WORDS } from "./support/page";

const ENTRY = "//li[contains(@class, 'entry')]//input";
const named = (text: string): string =>
  `//*[self::button or self::summary or self::a][normalize-space() = '${text}']`;

/** What a person does. Each step waits for what it needs. */
class Visitor {
  readonly driver: Driver;
  readonly #site: string;

  constructor(driver: Driver, site: string) {
    this.driver = driver;
    this.#site = site;
  }

  open(address: string): Promise<unknown> {
    return this.driver.open(this.#site + address);
  }

  async sees(text: string): Promise<void> {
    await expect.poll(() => this.driver.evaluate("document.body.innerText")).toContain(text);
  }

  async seesLadder(name: string, words: string[]): Promise<void> {
    const spoken = `document.querySelectorAll('ol[aria-label="${name}"] .spoken')`;
    const texts = `[...${spoken}].map((word) => word.textContent)`;
    await expect.poll(() => this.driver.evaluate(texts)).toEqual(words);
  }

  async ready(xpath: string): Promise<string> {
    const live = `boolean(${xpath}[not(@disabled or @aria-disabled = 'true')])`;
    const question = `document.evaluate(${JSON.stringify(live)}, document).booleanValue`;
    await expect.poll(() => this.driver.evaluate(question), xpath).toBe(true);
    return xpath;
  }

  async press(text: string): Promise<void> {
    await this.driver.click(await this.ready(named(text)));
  }

  async type(xpath: string, text: string): Promise<void> {
    await this.driver.type(await this.ready(xpath), text);
  }

  async choose(path: string): Promise<void> {
    await this.driver.upload(await this.ready("//input[@type = 'file']"), path);
  }

  /** The bytes that the page hands to the browser. WebDriver cannot follow a download. */
  async download(button: string): Promise<Buffer> {
    await this.driver.evaluate(`void (window.saved = null, URL.createObjectURL = (blob) => {
      HTMLAnchorElement.prototype.click = async () => (window.saved = [...await blob.bytes()]);
      return "blob:saved";
    })`);
    await this.press(button);
    await expect.poll(() => this.driver.evaluate("window.saved !== null")).toBe(true);
    return Buffer.from((await this.driver.evaluate("window.saved")) as number[]);
  }
}

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  const test = base.extend<{ visitor: Visitor }>({
    visitor: async ({ baseURL }, provide, { outputDir }) => {
      mkdirSync(outputDir, { recursive: true });
      const driver = await start(outputDir);
      await provide(new Visitor(driver, String(baseURL)));
      await driver.close();
    },
  });

  // One test, since to start a browser takes longer than a journey.
  test(`the main journeys work in ${name}`, async ({ visitor }, testInfo) => {
    test.slow();
    const { driver } = visitor;

    await test.step("play with help, across a reload, and share", async () => {
      await visitor.open("#/play?from=cold&to=warm");
      await visitor.type(ENTRY, "cxld\n");
      await visitor.sees("“cxld” is not in the word list");
      await visitor.type(ENTRY, "cord\n");
      await visitor.press("Hint");
      await visitor.sees("Change letter");
      await driver.reload();
      await visitor.seesLadder("Your ladder", ["cold", "cord", "warm"]);
      const box = "document.querySelector('.entry input')";
      expect(await driver.evaluate(`${box}.getAttribute("autocorrect")`)).toBe("off");
      await visitor.type(ENTRY, "card\nward\n");
      await visitor.sees("4 steps against a par of 4, with 1 hint");
      await visitor.press("Share");
      await visitor.sees("It gives no answer away");
    });

    await test.step("save the record, and restore it", async () => {
      await visitor.press("Save or restore your record");
      const file = testInfo.outputPath("record.json");
      writeFileSync(file, await visitor.download("Save to a file"));
      await driver.evaluate("localStorage.clear()");
      await driver.reload();
      await visitor.seesLadder("Your ladder", ["cold", "warm"]);
      await visitor.press("Save or restore your record");
      await visitor.choose(file);
      await visitor.sees("Solved at par");
    });

    await test.step("solve", async () => {
      await visitor.press("Solve");
      await visitor.sees("Give it two words");
      await visitor.type("//input[@name = 'from']", "head");
      await visitor.type("//input[@name = 'to']", "tail\n");
      await visitor.seesLadder("Best ladder", row("solve head tail").ladder);
    });

    await test.step("make a sheet", async () => {
      await visitor.open("#/make?linked=1&clues=1&number=2&seed=7&paper=a4");
      await visitor.sees("Page 1 of");
      const file = testInfo.outputPath("expected.pdf");
      wordladder("generate --linked --clues --number 2 --seed 7 --paper a4 --output", file);
      expect((await visitor.download("PDF")).equals(readFileSync(file))).toBe(true);
    });

    await test.step("use a list of one's own, across a reload", async () => {
      const file = testInfo.outputPath("six.txt");
      writeFileSync(file, SIX_WORDS);
      await visitor.open("#/words");
      await visitor.sees("Use your own words");
      await visitor.choose(file);
      await visitor.press("Use its 6 words");
      await visitor.sees("Forget it");
      await visitor.open("#/solve?from=hit&to=cog&list=own");
      await driver.reload();
      await visitor.seesLadder("Best ladder", ["hit", "hot", "dot", "dog", "cog"]);
    });
  });
}
