// Serves the working folder as a plain file host would, solves a ladder on the page in the subfolder
// that is named, and prints what the page shows as a row. scripts/release tries its zip with this.

import process from "node:process";
import { chromium } from "@playwright/test";
import { preview } from "vite";

const server = await preview({
  configFile: false,
  appType: "mpa",
  logLevel: "error",
  build: { outDir: "." },
  preview: { host: "127.0.0.1", port: 0 },
});
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
try {
  const page = await browser.newPage();
  await page.goto(`${server.resolvedUrls.local[0]}${process.argv[2]}/#/solve?from=cold&to=warm`);
  const rungs = page.getByRole("list", { name: "Best ladder" }).locator(".spoken");
  await rungs.first().waitFor();
  const ladder = await rungs.allTextContents();
  process.stdout.write(`${JSON.stringify({ steps: ladder.length - 1, ladder })}\n`);
} finally {
  await browser.close();
  await server.close();
}
