import { defineConfig } from "@playwright/test";
import { installed } from "./tests/browser/drivers";

const chromium = process.env.CHROMIUM || installed("chromium", "chromium-browser", "google-chrome");
const port = process.env.PORT ?? "8417";

export default defineConfig({
  projects: [
    { name: "tests", testDir: "tests/browser" },
    { name: "hosts", testDir: "tests/hosts" },
    { name: "benchmarks", testDir: "tests/benchmarks", workers: 1, timeout: 600_000 },
  ],
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}/some/folder/`,
    viewport: { width: 1366, height: 768 },
    serviceWorkers: "block",
    launchOptions: { executablePath: chromium },
  },
  webServer: { command: `node tests/browser/server.mjs ${port}`, port: Number(port) },
});
