/** npm passes on a Ctrl-C that this process has already had from the terminal. */
const ECHO_MS = 1_000;
const ORPHAN_POLL_MS = 500;

export interface StopRequest {
  requested: boolean;
  /** Finish what is in hand, then exit. */
  asked: Promise<void>;
}

/** npm runs a command through a shell, which SIGTERM ends without passing it on. */
function onOrphanedByNpm(stop: () => void): void {
  if (!["npx", "start", "demo"].includes(process.env.npm_lifecycle_event ?? "")) return;
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && stop(), ORPHAN_POLL_MS).unref();
}

/** Turns Ctrl-C, SIGTERM and the death of a supervisor into a request. A second Ctrl-C exits at once. */
export function watchForStop(supervised = false): StopRequest {
  let askedAt = Infinity;
  const asked = new Promise<void>((resolve) => {
    const stop = (): void => {
      askedAt = Math.min(askedAt, Date.now());
      resolve();
    };
    process.on("SIGTERM", stop).on("SIGINT", () => {
      if (Date.now() - askedAt > ECHO_MS) process.exit(130);
      stop();
    });
    if (!supervised) onOrphanedByNpm(stop);
    else if (process.connected) process.on("disconnect", stop);
    else stop();
  });
  return {
    asked,
    get requested() {
      return askedAt !== Infinity;
    },
  };
}
