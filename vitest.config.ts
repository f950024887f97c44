import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["**/*.test.{ts,tsx}"],
    exclude: ["**/node_modules", ".next*", ".argus*", "dist", "e2e"],
    globalSetup: "test/support/global-setup.ts",
    setupFiles: "cli/wasm-tiering.ts",
    // The default leaves a core free, which on two cores means one file at a time.
    maxWorkers: Math.min(availableParallelism(), 6),
    // Loading the product takes seconds. Files share no data: each has a database of its own.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
});
