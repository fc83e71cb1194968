/** Firefox and WebKit as Debian has them, which Playwright cannot drive. Elements go by XPath. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { expect } from "@playwright/test";
import { launch } from "puppeteer-core";

export interface Driver {
  open: (url: string) => Promise<unknown>;
  reload: () => Promise<unknown>;
  /** The value of an expression, once any promise has settled. */
  evaluate: (expression: string) => Promise<unknown>;
  click: (xpath: string) => Promise<unknown>;
  /** A line break is the Enter key. */
  type: (xpath: string, text: string) => Promise<unknown>;
  upload: (xpath: string, path: string) => Promise<unknown>;
  close: () => Promise<unknown>;
}

function program(variable: string): string {
  const path = process.env[variable];
  if (!path) throw new Error(`run these tests with scripts/test-web, which sets ${variable}`);
  return path;
}

export async function firefox(downloads: string): Promise<Driver> {
  const browser = await launch({
    browser: "firefox",
    executablePath: program("FIREFOX"),
    timeout: 0,
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloads },
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (xpath) => page.click(`xpath/${xpath}`),
    type: (xpath, text) => page.type(`xpath/${xpath}`, text),
    async upload(xpath, path) {
      const input = await (await page.$(`xpath/${xpath}`))?.toElement("input");
      await input?.uploadFile(path);
    },
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function webkit(downloads: string): Promise<Driver> {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", program("WEBKIT"), `--port=${port}`], {
    stdio: "ignore",
    // A group of its own, so that the display and the browser end with it.
    detached: true,
    env: { ...process.env, HOME: downloads, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  const stop = (): boolean => process.kill(-Number(driver.pid));
  const send = async <T>(path: string, body?: object, method = "POST"): Promise<T> => {
    const request = { method, body: body && JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };

  let session: string;
  try {
    await expect(() => send("status", undefined, "GET")).toPass({ timeout: 60_000 });
    const { sessionId } = await send<{ sessionId: string }>("session", { capabilities: {} });
    session = `session/${sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const act = async (xpath: string, action: string, body: object): Promise<unknown> => {
    const found = await send<object>(`${session}/element`, { using: "xpath", value: xpath });
    return send(`${session}/element/${String(Object.values(found)[0])}/${action}`, body);
  };
  return {
    open: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    evaluate: (expression) =>
      send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: (xpath) => act(xpath, "click", {}),
    type: (xpath, text) => act(xpath, "value", { text: text.replaceAll("\n", "\ue007") }),
    upload: (xpath, text) => act(xpath, "value", { text }),
    close: () => send(session, undefined, "DELETE").finally(stop),
  };
}
