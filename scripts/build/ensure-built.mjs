import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { install, isInstalled } from "./install.mjs";
import { oneAtATime } from "./one-at-a-time.mjs";
import { ROOT, stampOf } from "./stamp.mjs";
import { STEPS } from "./steps.mjs";

async function unlessDone(name, doing, isDone, make) {
  if (isDone()) return;
  try {
    await oneAtATime(name, async () => {
      if (isDone()) return;
      console.error(`${doing}...`);
      await make();
    });
  } catch (error) {
    console.error(`${doing} failed: ${error.message}`);
    process.exit(1);
  }
}

/**
 * Installs dependencies and does those of the named steps whose output is missing or stale, or exits.
 * It speaks on standard error, since standard output belongs to the command that follows.
 */
export async function ensureBuilt(names) {
  await unlessDone("install", "Installing dependencies (about a minute)", isInstalled, install);
  for (const name of names) {
    const step = STEPS[name];
    const file = resolve(ROOT, step.stamp);
    const stamp = stampOf(step.inputs);
    const isDone = () => existsSync(file) && readFileSync(file, "utf8") === stamp;
    await unlessDone(name, step.doing, isDone, async () => {
      rmSync(file, { force: true });
      await step.make(stamp);
      writeFileSync(file, stamp);
    });
  }
}
