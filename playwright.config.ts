import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium = {
  viewport: { width: 1280, height: 800 },
  launchOptions: {
    executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  },
};

export default defineConfig({
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  projects: [
    { name: "server", testDir: "tests/server" },
    { name: "browser", testDir: "tests/browser", use: chromium },
    { name: "bench", testDir: "tests/bench", use: chromium, timeout: 0 },
  ],
});
