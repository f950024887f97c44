import { fork, type ChildProcess } from "node:child_process";
import { join } from "node:path";
import { ArgusError } from "@/lib/core/argus-error";
import { within } from "@/lib/platform/within";

/** Longer than a worker's drain and the closing of its connections. */
const DRAIN_MS = 32_000;
const FIRST_DELAY_MS = 100;
const LONGEST_DELAY_MS = 5_000;

export interface Supervised {
  /** Rejects if the part fails before it has ever been ready, since starting it again would not help. */
  ready: Promise<void>;
  stop(): Promise<void>;
}

/** What a supervised part calls once it is serving. */
export function reportReady(): void {
  process.send?.("ready", () => undefined);
}

/** Runs `argusboard <part>` as a child process, and again whenever it ends. */
export function supervise(part: "web" | "worker", packageRoot: string, env: NodeJS.ProcessEnv): Supervised {
  let child: ChildProcess;
  let ended: Promise<unknown>;
  let restart: NodeJS.Timeout | undefined;
  let stopping = false;
  let wasReady = false;
  let delay = FIRST_DELAY_MS;
  process.on("exit", () => child.kill("SIGKILL"));

  const ready = new Promise<void>((resolve, reject) => {
    function launch(): void {
      child = fork(join(packageRoot, "dist", "cli.js"), [part, "--supervised"], { env });
      child.once("message", () => {
        [wasReady, delay] = [true, FIRST_DELAY_MS];
        resolve();
      });
      const exit = new Promise<string | number | null>((done) => {
        child.on("error", (error) => done(error.message)).on("exit", (code, signal) => done(signal ?? code));
      });
      ended = exit.then((cause) => {
        if (stopping) return;
        if (!wasReady && cause !== "SIGKILL" && cause !== 0) {
          return reject(new ArgusError("unavailable", `The ${part} process could not start.`));
        }
        restart = setTimeout(() => {
          console.error(`The ${part} process ended (${cause}); starting it again.`);
          launch();
        }, delay);
        delay = Math.min(delay * 2, LONGEST_DELAY_MS);
      });
    }
    launch();
  });

  return {
    ready,
    async stop() {
      stopping = true;
      clearTimeout(restart);
      child.kill("SIGTERM");
      if (!(await within(DRAIN_MS, ended))) child.kill("SIGKILL");
      await ended;
    },
  };
}
