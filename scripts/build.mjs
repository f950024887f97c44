/** `node scripts/build.mjs [step ...]`: every step when none is named. */
import { ensureBuilt } from "./build/ensure-built.mjs";
import { STEPS } from "./build/steps.mjs";

const named = process.argv.slice(2);
await ensureBuilt(named.length > 0 ? named : Object.keys(STEPS));
