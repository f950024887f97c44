import { setTimeout as sleep } from "node:timers/promises";

/** For each key, runs `work` at once, then at most once more for all the requests that came meanwhile. */
export function coalesce(spacingMs: number, work: (key: string) => Promise<void>): (key: string) => void {
  const wantedAgain = new Map<string, boolean>();

  async function loop(key: string): Promise<void> {
    try {
      do {
        wantedAgain.set(key, false);
        await work(key);
        await sleep(spacingMs, undefined, { ref: false });
      } while (wantedAgain.get(key));
    } finally {
      wantedAgain.delete(key);
    }
  }

  return (key) => {
    if (wantedAgain.has(key)) wantedAgain.set(key, true);
    else void loop(key);
  };
}
