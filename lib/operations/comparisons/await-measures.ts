import { setTimeout as sleep } from "node:timers/promises";
import { ArgusError } from "@/lib/core/argus-error";
import { contentHash } from "@/lib/core/content-hash";
import type { TagDifference } from "@/lib/core/scoring/breakdown";
import type { PairedDifference } from "@/lib/core/statistics/paired-difference";
import type { Site } from "@/lib/operations/context";
import { nudge } from "@/lib/operations/nudge";
import { readDifference } from "./pairings";
import { readTopics, runPairOf, type ScoredPair } from "./topic-comparisons";

const POLL_MS = 150;
/** A reply can go without its topics, but not without its difference. */
const PATIENCE_MS = { topics: 3000, difference: 10_000 };

export interface Measures extends PairedDifference {
  byTag: TagDifference[] | null;
}

/** Reads what the workers have stored, and asks them for what they have not. Nothing is resampled here. */
export async function awaitMeasures(site: Site, pair: ScoredPair): Promise<Measures> {
  const started = Date.now();
  for (let asked = false; ; asked = true) {
    const overall = await readDifference(site.db, pair.a, pair.b);
    const byTag = await readTopics(site.db, pair);
    const waited = Date.now() - started;
    if (overall && (byTag || (asked && waited > PATIENCE_MS.topics))) return { ...overall, byTag };
    if (asked && waited > PATIENCE_MS.difference)
      throw new ArgusError("unavailable", "The workers have not compared these runs yet. Try again shortly.");
    if (!asked) {
      const runs = runPairOf(pair);
      await nudge(site, { kind: "compare", id: contentHash(runs), runs });
    }
    await sleep(POLL_MS);
  }
}
