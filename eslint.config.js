import javascript from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";
import { oneWayImports } from "./web-viewer/imports.js";

// Debian 12 has Node 18, and no type checker reads the tests.
const afterNode18 = ["toSorted", "toReversed", "toSpliced", "groupBy", "withResolvers", "fromAsync"];

export default defineConfig(
  { ignores: ["build/", "client/dist/", "test-results/", "playwright-report/"] },
  javascript.configs.recommended,
  typescript.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"] } },
  {
    files: ["tests/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...afterNode18.map((property) => ({ property, message: "Node 18 lacks it." })),
      ],
    },
  },
  {
    files: ["web-viewer/src/**/*.{ts,tsx}", "client/src/**/*.ts", "examples/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  oneWayImports,
);
