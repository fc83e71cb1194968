import { readFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

/** Every test also fails on an uncaught error, a dialog, or anything asked of another address. */
export const test = base.extend<{ watchful: undefined }>({
  watchful: [
    async ({ context, baseURL }, use) => {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(`uncaught: ${error.error().message}`));
      context.on("dialog", (dialog) => {
        faults.push(`dialog: ${dialog.message()}`);
        void dialog.dismiss();
      });
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      context.on("request", (request) => {
        const isOwnFile = request.url().startsWith(String(baseURL)) && request.method() === "GET";
        if (!isOwnFile && !/^(data|blob):/.test(request.url()))
          faults.push(`request: ${request.url()}`);
      });
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const SIX_WORDS = "hot\ndot\ndog\nlot\nlog\ncog\n";

export function entry(page: Page): Locator {
  return page.getByRole("textbox", { name: /^Next word/ });
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function link(page: Page, name: string | RegExp): Locator {
  return page.getByRole("main").getByRole("link", { name, exact: true });
}

export function select(page: Page, name: string): Locator {
  return page.getByRole("combobox", { name, exact: true });
}

export function textbox(page: Page, name: string | RegExp): Locator {
  return page.getByRole("textbox", { name, exact: true });
}

export function heading(page: Page, name: string | RegExp): Locator {
  return page.getByRole("heading", { name, exact: true });
}

/** A ladder's words, as a screen reader gets them. In a game, the goal comes last. */
export function ladder(page: Page, name = "Your ladder"): Locator {
  return page.getByRole("list", { name, exact: true }).locator(".spoken");
}

export function notice(page: Page): Locator {
  return page.locator(".notice");
}

export async function play(page: Page, ...words: string[]): Promise<void> {
  for (const word of words) {
    await entry(page).pressSequentially(word);
    await page.keyboard.press("Enter");
  }
}

export async function chooseList(
  page: Page,
  name: string,
  content: string | Buffer,
): Promise<void> {
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** Takes a list, and waits until it is in use. */
export async function adoptList(page: Page, name: string, content: string | Buffer): Promise<void> {
  await page.goto("./#/words");
  await chooseList(page, name, content);
  await button(page, /^Use its/).click();
  await expect(page.getByRole("alertdialog")).toBeHidden();
  await expect(heading(page, name)).toBeVisible();
}

export async function downloaded(page: Page, buttonName: string): Promise<Buffer> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, buttonName).click(),
  ]);
  return readFile(await download.path());
}
