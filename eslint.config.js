import js from "@eslint/js";
import astro from "eslint-plugin-astro";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** A folder of src/ imports only from those before it. */
const layers = [
  "input",
  "files",
  "cards",
  "odds",
  "games",
  "ask",
  "project",
  "document",
  "print",
  "printables",
  "site",
  "cli",
];
const pureLayers = ["input", "cards", "odds", "games", "ask"];
const tests = ["**/*.test.{ts,tsx}", "tests/**", "**/fixtures/**"];

function forbiddenTo(layer) {
  if (layer === "print") return layers.filter((other) => !["input", "files", "print"].includes(other));
  const later = layers.slice(layers.indexOf(layer) + 1);
  return pureLayers.includes(layer) ? [...new Set([...later, "files"])] : later;
}

/** One block per depth, since only a path that climbs all the way to src/ names a layer. */
function layerRules(layer) {
  return [0, 1, 2, 3].map((depth) => ({
    files: [`src/${layer}/${"*/".repeat(depth)}*.{ts,tsx,astro}`],
    ignores: tests,
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              regex: `^(\\.\\./){${depth + 1}}(${forbiddenTo(layer).join("|")})/`,
              message: `src/${layer} may not import from there: see docs/architecture.md.`,
            },
            ...(pureLayers.includes(layer)
              ? [{ regex: "^node:", message: `src/${layer} runs in browsers too.` }]
              : []),
          ],
        },
      ],
    },
  }));
}

export default defineConfig(
  globalIgnores(["lib", "dist", "print", "**/.deckpress", ".astro", "examples/*/dist"]),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["{src,scripts}/**/*.{ts,tsx}"],
    ignores: tests,
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: tests,
    rules: { "@typescript-eslint/no-explicit-any": "off", "@typescript-eslint/no-non-null-assertion": "off" },
  },
  layers.flatMap(layerRules),
);
