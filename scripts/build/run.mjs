import { spawnSync } from "node:child_process";
import { ROOT } from "./stamp.mjs";

/** Runs a tool in the project's folder. Its output is shown only if it fails. */
export function run(command, args, environment = {}) {
  const { status, signal, error, stdout, stderr } = spawnSync(command, args, {
    cwd: ROOT,
    env: { ...process.env, ...environment },
    stdio: ["ignore", "pipe", "pipe"],
    maxBuffer: Infinity,
  });
  if (status === 0) return;
  process.stderr.write(`${stdout ?? ""}${stderr ?? ""}`);
  throw new Error(error?.message ?? (signal ? `ended by ${signal}` : `exit code ${status}`));
}
