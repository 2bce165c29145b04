import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/support/fetch-model.ts",
  workers: 1,
  forbidOnly: true,
  // No test is about speed: these only end one that hangs.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1600, height: 900 },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
