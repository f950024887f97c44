import { baselineRankings } from "@/lib/operations/retrieval/baseline-rankings";
import { saveRankings } from "@/lib/operations/retrieval/stored-rankings";
import type { Engine } from "./engine";
import { isOutageError } from "./outlast-outage";

/** False where it failed for a reason that the next sweep would meet again. */
export async function rankByBaseline(
  { site }: Engine,
  run: { id: string; questionSetId: string },
): Promise<boolean> {
  try {
    await saveRankings(site.db, run.id, await baselineRankings(site.db, run.questionSetId));
    return true;
  } catch (error) {
    if (isOutageError(error) || site.pool.ending) throw error;
    site.log.error({ error, run: run.id }, "the baseline failed");
    return false;
  }
}
