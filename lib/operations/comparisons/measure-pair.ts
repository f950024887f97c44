import type { Site } from "@/lib/operations/context";
import type { RunPair } from "@/lib/platform/jobs";
import { pairScores } from "./pairings";
import { compareTopics } from "./topic-comparisons";

/** For workers: what a comparison lacks because nobody has asked for it before. */
export async function measurePair({ db }: Site, { aRunId, bRunId, ...cell }: RunPair): Promise<void> {
  const a = await db.cellScore.findFirstOrThrow({ where: { ...cell, runId: aRunId } });
  const b = await db.cellScore.findFirstOrThrow({ where: { ...cell, runId: bRunId } });
  const { questionSet } = await db.run.findUniqueOrThrow({
    where: { id: aRunId },
    select: { questionSet: true },
  });
  await pairScores(db, a);
  await pairScores(db, b);
  await compareTopics(db, { questionSet, a, b });
}
