import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { ROOT, stampOf } from "./stamp.mjs";
import { STEPS } from "./steps.mjs";

/** Does those of the named steps whose output is missing or stale. Standard output is left to the command that follows. */
export async function ensureBuilt(names) {
  for (const step of names.map((name) => STEPS[name])) {
    const file = resolve(ROOT, step.stamp);
    const stamp = stampOf(step.inputs);
    if (existsSync(file) && readFileSync(file, "utf8") === stamp) continue;
    console.error(`${step.doing}...`);
    rmSync(file, { force: true });
    try {
      await step.make();
    } catch (cause) {
      throw new Error(`${step.doing} failed: ${cause.message}`, { cause });
    }
    writeFileSync(file, stamp);
  }
}
