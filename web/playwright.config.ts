import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/support/serve.ts",
  fullyParallel: true,
  forbidOnly: true,
  workers: "100%",
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: Number(process.env.EXPECT_MILLISECONDS ?? 45_000) },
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
