import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["bindings", "dist", "target"] },
  js.configs.recommended,
  {
    files: ["page/**/*.ts", "tools/**/*.js"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // tsc finds these.
      "no-undef": "off",
      // Text from a link must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ["tests/**"],
    languageOptions: {
      globals: Object.fromEntries(
        "process Buffer URL document window localStorage getComputedStyle".split(" ").map((name) => [name, "readonly"]),
      ),
    },
  },
);
