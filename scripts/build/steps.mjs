import { resolve } from "node:path";
import { bundle } from "./bundle.mjs";
import { run } from "./run.mjs";
import { ROOT } from "./stamp.mjs";
import { unlinkExternals } from "./unlink-externals.mjs";

const NEXT_DIR = process.env.ARGUS_NEXT_DIR || ".next";
/**
 * Next.js salts the ids of server actions with this, at random by default, and hosts that each built the site
 * would refuse each other's forms. It encrypts nothing: a running site derives that key from its secret.
 */
const ACTION_SALT = Buffer.alloc(32).toString("base64");
const SHARED_INPUTS = ["lib", "prisma/schema", "package-lock.json", "scripts/build"];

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
    inputs: ["cli/embedded", "cli/wasm-tiering.ts", "lib/core/argus-error.ts", "scripts/build"],
    stamp: "dist/.database-stamp",
    make: () => bundle({ database: "cli/embedded/database-process.ts" }),
  },
  rdkit: {
    doing: "Building the structure checker",
    inputs: [
      "lib/core/structures",
      "lib/core/required.ts",
      "lib/operations/structures/rdkit-entry.ts",
      "scripts/build",
    ],
    stamp: "dist/.rdkit-stamp",
    make: () => bundle({ rdkit: "lib/operations/structures/rdkit-entry.ts" }),
  },
  command: {
    doing: "Building the command and the worker",
    inputs: ["cli", "workers", "simulator", ...SHARED_INPUTS],
    stamp: "dist/.command-stamp",
    make: () => bundle({ cli: "cli/main.ts" }),
  },
  web: {
    doing: "Building the site (a minute or two)",
    inputs: ["app", "components", "proxy.ts", "next.config.ts", "postcss.config.mjs", ...SHARED_INPUTS],
    stamp: `${NEXT_DIR}/argusboard-stamp`,
    make(stamp) {
      run(process.execPath, ["node_modules/next/dist/bin/next", "build"], {
        NEXT_TELEMETRY_DISABLED: "1",
        NODE_ENV: "production",
        ARGUS_BUILD_ID: stamp.slice(0, 21),
        NEXT_SERVER_ACTIONS_ENCRYPTION_KEY: ACTION_SALT,
      });
      unlinkExternals(resolve(ROOT, NEXT_DIR));
    },
  },
};
