import javascript from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";
import { oneWayImports } from "./web-viewer/imports.js";

export default defineConfig(
  { ignores: ["build/", "client/dist/", "test-results/", "playwright-report/"] },
  javascript.configs.recommended,
  typescript.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"] } },
  {
    files: ["web-viewer/src/**/*.{ts,tsx}", "client/src/**/*.ts", "examples/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  oneWayImports,
);
