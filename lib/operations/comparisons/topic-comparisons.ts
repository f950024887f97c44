import { setImmediate as breathe } from "node:timers/promises";
import { contentHash } from "@/lib/core/content-hash";
import { tagDifferences, type TagDifference } from "@/lib/core/scoring/breakdown";
import { loadProblems } from "@/lib/operations/benchmarks/load-questions";
import { findGrouping, updateGrouping, type CurrentGrouping } from "@/lib/operations/results/update-grouping";
import { fromJson, toJson, type Database, type Queryable } from "@/lib/platform/database";
import type { CellScore, QuestionSet } from "@/lib/platform/generated/client";
import type { RunPair } from "@/lib/platform/jobs";

/** Visitors choose the pairs, so only the latest are kept. */
const KEPT = 2000;

/** Two runs' scores in one cell of one board. */
export interface ScoredPair {
  questionSet: QuestionSet;
  a: CellScore;
  b: CellScore;
}

export function runPairOf({ a, b }: ScoredPair): RunPair {
  return { boardId: a.boardId, protocol: a.protocol, aRunId: a.runId, bRunId: b.runId };
}

function basisOf({ a, b }: ScoredPair, { groups }: CurrentGrouping): string {
  return contentHash([groups.tags, a.byItem, b.byItem]);
}

/** Null until the workers have compared these scores on the split's present groups. */
export async function readTopics(db: Queryable, pair: ScoredPair): Promise<TagDifference[] | null> {
  const grouping = await findGrouping(db, pair.questionSet);
  if (grouping === null) return null;
  if (grouping.groups.tags.length === 0) return [];
  const stored = await db.topicComparison.findFirst({
    where: { ...runPairOf(pair), basis: basisOf(pair, grouping) },
  });
  return stored && fromJson<TagDifference[]>(stored.topics);
}

/** For workers. */
export async function compareTopics(db: Database, pair: ScoredPair): Promise<void> {
  const { questionSet, a, b } = pair;
  const grouping = await updateGrouping(db, questionSet.id);
  const problems = await loadProblems(db, questionSet.id);
  const topics: TagDifference[] = [];
  for (const tag of grouping.groups.tags) {
    const groups = { ...grouping.groups, tags: [tag] };
    topics.push(...tagDifferences({ problems, groups, seed: questionSet.hash, a: a.byItem, b: b.byItem }));
    await breathe();
  }
  const fields = { basis: basisOf(pair, grouping), topics: toJson(topics), madeAt: new Date() };
  await db.topicComparison.upsert({
    where: { boardId_protocol_aRunId_bRunId: runPairOf(pair) },
    create: { ...runPairOf(pair), ...fields },
    update: fields,
  });
  await db.$executeRaw`DELETE FROM "TopicComparison"
    WHERE "madeAt" <= (SELECT "madeAt" FROM "TopicComparison" ORDER BY 1 DESC OFFSET ${KEPT} LIMIT 1)`;
}
