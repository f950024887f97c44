import next from "eslint-config-next/core-web-vitals";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

const TESTS = ["**/*.test.{ts,tsx}", "test/**", "e2e/**", "bench/**"];

/** What each folder may import, besides itself. Imports point one way: see docs/architecture.md. */
const LAYERS = {
  "lib/core": [],
  "lib/packs": ["lib/core"],
  "lib/models": ["lib/core"],
  "lib/platform": ["lib/core"],
  "lib/operations": ["lib/core", "lib/packs", "lib/models", "lib/platform"],
  components: ["lib/core"],
  simulator: ["lib/core"],
  workers: ["lib/core", "lib/models", "lib/platform", "lib/operations"],
  app: ["lib/core", "lib/operations", "components"],
  cli: ["lib/core", "lib/platform", "lib/operations", "workers", "simulator"],
};

function importRule(layer) {
  const forbidden = Object.keys(LAYERS).filter((other) => other !== layer && !LAYERS[layer].includes(other));
  const patterns = [
    {
      regex: `^@/(${[...forbidden, "test"].join("|")})(/|$)`,
      message: `${layer} may import only: ${LAYERS[layer].join(", ") || "itself"}.`,
      allowTypeImports: layer === "components",
    },
    {
      regex: "^\\.\\./",
      message: "Import from outside this folder with @/, so that the layers can be checked.",
    },
  ];
  if (layer === "lib/core") {
    patterns.push({ regex: "^node:(?!crypto$)", message: "lib/core has no I/O." });
  }
  if (layer !== "lib/models") {
    patterns.push({ regex: "^undici$", message: "Outbound calls go through lib/models/guarded-client." });
  }
  return {
    files: [`${layer}/**`],
    ignores: TESTS,
    rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns }] },
  };
}

export default defineConfig(
  globalIgnores([".next", "dist", ".argus*", "lib/platform/generated", "next-env.d.ts", "test-results"]),
  { files: ["app/**/*.{ts,tsx}", "components/**/*.{ts,tsx}", "proxy.ts"], extends: [next] },
  typescript.configs.recommended,
  {
    files: ["**/*.{ts,tsx}"],
    ignores: TESTS,
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/no-non-null-assertion": "error",
    },
  },
  ...Object.keys(LAYERS).map(importRule),
  {
    files: ["lib/**", "workers/**"],
    ignores: TESTS,
    rules: {
      "no-console": "error",
      "no-restricted-globals": ["error", { name: "fetch", message: "Use lib/models/guarded-client." }],
    },
  },
  {
    files: ["lib/core/**"],
    ignores: TESTS,
    rules: {
      "no-restricted-globals": ["error", "fetch", "process", "performance", "setTimeout", "setInterval"],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "lib/core takes a seed." },
        { object: "Date", property: "now", message: "lib/core has no clock." },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "NewExpression[callee.name='Date'][arguments.length=0]",
          message: "lib/core has no clock.",
        },
        { selector: "ImportSpecifier[imported.name=/^random/]", message: "lib/core takes a seed." },
      ],
    },
  },
);
