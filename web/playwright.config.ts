import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/support/serve.ts",
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: Number(process.env.EXPECT_MILLISECONDS ?? 20_000) },
  use: {
    // Set by the global setup, before the workers read this file.
    baseURL: process.env.PAGE_URL,
    locale: "en-GB",
    timezoneId: "Europe/London",
    reducedMotion: "reduce",
    // The tests of offline use turn it on.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
