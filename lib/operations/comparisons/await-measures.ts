import { setTimeout as sleep } from "node:timers/promises";
import { ArgusError } from "@/lib/core/argus-error";
import { contentHash } from "@/lib/core/content-hash";
import type { TagDifference } from "@/lib/core/scoring/breakdown";
import type { PairedDifference } from "@/lib/core/statistics/paired-difference";
import type { Site } from "@/lib/operations/context";
import { COMPARISON_QUEUE, type RunPair } from "@/lib/platform/jobs";
import { within } from "@/lib/platform/within";
import { readDifference } from "./pairings";
import { readTopics, runPairOf, type ScoredPair } from "./topic-comparisons";

const POLL_MS = 150;
/** How long a request waits to queue its job, then for the topics, and then for what it cannot go without. */
const PATIENCE_MS = { queue: 1000, topics: 3000, all: 10_000 };
/** Any more would be done only after their readers had left. */
const MOST_WAITING = 50;

export interface Measures extends PairedDifference {
  byTag: TagDifference[] | null;
}

async function askWorkers({ queues, log }: Site, runs: RunPair): Promise<void> {
  try {
    const queue = await queues.get(COMPARISON_QUEUE);
    if ((await queue.getWaitingCount()) < MOST_WAITING)
      await queue.add("compare", runs, { jobId: contentHash(runs) });
  } catch (error) {
    log.warn({ error, job: runs }, "could not queue a comparison");
  }
}

/** Reads what the workers have stored, and asks them for what they have not. Nothing is resampled here. */
export async function awaitMeasures(site: Site, pair: ScoredPair, needsTopics: boolean): Promise<Measures> {
  let askedAt: number | undefined;
  let overall: PairedDifference | null = null;
  for (;;) {
    overall ??= await readDifference(site.db, pair.a, pair.b);
    const byTag = await readTopics(site.db, pair);
    const waited = askedAt === undefined ? 0 : Date.now() - askedAt;
    if (overall && (byTag || (!needsTopics && waited > PATIENCE_MS.topics))) return { ...overall, byTag };
    if (waited > PATIENCE_MS.all)
      throw new ArgusError("unavailable", "The workers have not compared these runs yet. Try again shortly.");
    if (askedAt === undefined) {
      askedAt = Date.now();
      await within(PATIENCE_MS.queue, askWorkers(site, runPairOf(pair)));
    }
    await sleep(POLL_MS);
  }
}
