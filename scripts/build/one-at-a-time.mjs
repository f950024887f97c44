import { closeSync, openSync, readFileSync, rmSync, statSync, writeSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "./stamp.mjs";

/** Bounds the wait when a dead builder's process id has been reused. */
const LONGEST_STEP_MS = 15 * 60_000;

function isAbandoned(file) {
  try {
    const pid = Number(readFileSync(file, "utf8"));
    const age = Date.now() - statSync(file).mtimeMs;
    if (pid === 0) return age > 1_000;
    process.kill(pid, 0);
    return pid === process.pid || age > LONGEST_STEP_MS;
  } catch (error) {
    return error.code === "ESRCH";
  }
}

/** Keeps two commands in one checkout from doing the same step at once. */
export async function oneAtATime(name, work) {
  const file = join(ROOT, `.argus-building-${name}`);
  for (let waited = 0; ; waited++) {
    try {
      const descriptor = openSync(file, "wx");
      writeSync(descriptor, `${process.pid}`);
      closeSync(descriptor);
      break;
    } catch (error) {
      if (error.code !== "EEXIST") throw error;
      if (isAbandoned(file)) rmSync(file, { force: true });
      if (waited === 10) console.error("Waiting for another command's build...");
      await sleep(200);
    }
  }
  try {
    await work();
  } finally {
    rmSync(file, { force: true });
  }
}
