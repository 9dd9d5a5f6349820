import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";
import { sanitized } from "./tests/fixtures/server";

const chromium = {
  viewport: { width: 1280, height: 800 },
  launchOptions: {
    executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  },
};

// The sea runs many times slower under a sanitizer.
const patience = sanitized ? 5 : 1;

export default defineConfig({
  timeout: 120_000 * patience,
  expect: { timeout: 30_000 * patience },
  // Many tests mostly wait, so two run at once. The server's take one worker, and leave the other to the browser's.
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  projects: [
    { name: "server", testDir: "tests/server", workers: 1 },
    { name: "browser", testDir: "tests/browser", use: chromium },
    { name: "bench", testDir: "tests/bench", workers: 1, use: chromium, timeout: 0 },
  ],
});
