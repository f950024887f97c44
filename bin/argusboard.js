#!/usr/bin/env node
import { existsSync } from "node:fs";

// An installed package comes built and has no scripts. A checkout builds what is missing or stale.
const builder = new URL("../scripts/build/ensure-built.mjs", import.meta.url);
if (existsSync(builder) && !process.env.ARGUS_SKIP_BUILD) {
  const { ensureBuilt } = await import(builder);
  await ensureBuilt(["client", "database", "rdkit", "command"]);
}

// Libraries read this as they load.
process.env.NODE_ENV = "production";
await import("../dist/cli.js");
