import { LRUCache } from "lru-cache";
import type { Site } from "@/lib/operations/context";
import { coalesce } from "./coalesce";
import { isOutageError } from "./outlast-outage";

const SPACING_MS = 200;

/** An error has lasted once it has come this often in a row, and for this many first waits: 30 s by default. */
const LASTING = { tries: 3, waits: 60 };

/** Other workers may be succeeding in the sweeps between two of this one's. */
const MEMORY_MS = 300_000;

interface Work {
  noun: "run" | "batch";
  advance(id: string): Promise<void>;
  pause(id: string): Promise<void>;
}

/** Advances work soon. An error is left to the next sweep, unless it lasts and is no outage: then the work pauses. */
export function advancer(
  site: Site,
  stopped: AbortSignal,
  { noun, advance, pause }: Work,
): (id: string) => void {
  const failing = new LRUCache<string, { since: number; tries: number }>({ max: 1000, ttl: MEMORY_MS });

  function hasLasted(id: string): boolean {
    const { since, tries } = failing.get(id) ?? { since: performance.now(), tries: 0 };
    failing.set(id, { since, tries: tries + 1 });
    return (
      tries + 1 >= LASTING.tries && performance.now() - since >= LASTING.waits * site.settings.retryBaseMs
    );
  }

  async function advanceOrPause(id: string): Promise<void> {
    try {
      await advance(id);
    } catch (error) {
      if (stopped.aborted || isOutageError(error) || !hasLasted(id)) throw error;
      site.log.error({ error, [noun]: id }, `a ${noun} keeps failing to advance`);
      await pause(id);
    }
    failing.delete(id);
  }

  return coalesce(SPACING_MS, async (id) => {
    if (stopped.aborted) return;
    await advanceOrPause(id).catch((error: unknown) => {
      if (!stopped.aborted)
        site.log.warn({ error, [noun]: id }, `could not advance a ${noun}; the sweep will`);
    });
  });
}
