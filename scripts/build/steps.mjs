import { bundle } from "./bundle.mjs";
import { run } from "./run.mjs";

/**
 * Each step is redone when its `inputs` differ from those recorded in its `stamp`, which lives with its
 * output so that the two are deleted together.
 */
export const STEPS = {
  client: {
    doing: "Generating the database client",
    inputs: ["prisma/schema", "package-lock.json"],
    stamp: "lib/platform/generated/.stamp",
    // Generating never runs the native schema engine, but Prisma downloads one unless it is given a path.
    make: () =>
      run(process.execPath, ["node_modules/prisma/build/index.js", "generate"], {
        PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
        CHECKPOINT_DISABLE: "1",
      }),
  },
  database: {
    doing: "Building the embedded database",
    inputs: ["cli/embedded", "lib/core/argus-error.ts", "scripts/build"],
    stamp: "dist/.database-stamp",
    make: () => bundle({ database: "cli/embedded/database-process.ts" }),
  },
};
