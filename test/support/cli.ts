import { execFileSync, spawn } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findPackageRoot } from "@/lib/platform/package-root";

const root = findPackageRoot();
const SETTING = /^(PORT|HOST|DATABASE_URL|REDIS_URL|NODE_ENV|ARGUS_(?!NEXT_DIR).*|npm_lifecycle_event)$/;
let built = false;

/** This process's environment without any setting, so that a test never reaches a developer's own site. */
export function cleanEnvironment(settings: Record<string, string> = {}) {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !SETTING.test(name))),
    ...settings,
  };
}

/** Starts a program in a process group of its own, as a shell does. */
export function spawnProgram(
  program: string,
  args: string[],
  settings: Record<string, string>,
  cwd = tmpdir(),
) {
  const child = spawn(program, args, { cwd, env: cleanEnvironment(settings), detached: true });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  let ended = false;
  const exited = new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (code, signal) => {
      ended = true;
      resolve({ code, signal, ...output });
    });
  });
  const signalGroup = (signal) => {
    try {
      if (!ended) process.kill(-child.pid, signal);
    } catch (error) {
      if (error.code !== "ESRCH") throw error;
    }
    return exited;
  };
  return {
    pid: child.pid,
    output,
    /** `{ code, signal, stdout, stderr }`, once it and all that share its output have ended. */
    exited,
    /** Signals the process alone. */
    kill(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
    ctrlC: () => signalGroup("SIGINT"),
    /** For clean-up: ends it and its children, whatever state they are in. */
    destroy: () => signalGroup("SIGKILL"),
    /** The match, once either stream has printed it. */
    async waitFor(pattern: RegExp) {
      for (;;) {
        const match = pattern.exec(`${output.stdout}\n${output.stderr}`);
        if (match) return match;
        if (ended) throw new Error(`It ended without printing ${pattern}:\n${output.stdout}${output.stderr}`);
        await sleep(20);
      }
    },
  };
}

/** `argusboard ...args` with only these settings. `start`, `demo` and `web` need `npm run build` first. */
export function spawnCli(args: string[], settings: Record<string, string>) {
  if (!built)
    execFileSync(process.execPath, [
      join(root, "scripts/build.mjs"),
      "client",
      "database",
      "rdkit",
      "command",
    ]);
  built = true;
  const bin = join(root, "bin/argusboard.js");
  return spawnProgram(process.execPath, [bin, ...args], { ARGUS_SKIP_BUILD: "1", ...settings });
}

export function runCli(args: string[], settings: Record<string, string>) {
  return spawnCli(args, settings).exited;
}
