import { required } from "@/lib/core/required";
import type { Evidence } from "@/lib/core/retrieval/evidence";
import { topDocuments, type RankedDocument, type Ranking } from "@/lib/core/retrieval/ranking";
import { loadAnswerKey } from "@/lib/operations/benchmarks/load-questions";
import { fromJson, type Queryable } from "@/lib/platform/database";

export type RankingRow = Ranking & { runId: string; subId: string; forfeited: boolean };

export const NOTHING_RANKED: Ranking = { documents: [], unknown: 0, firstUnknown: null };

/** The first ranking of a question stands. */
export async function saveRankings(
  tx: Queryable,
  runId: string,
  rankings: [subId: string, ranking: Ranking][],
  forfeited = false,
): Promise<void> {
  const rows = rankings.map(([subId, ranking]): RankingRow => ({ runId, subId, forfeited, ...ranking }));
  await tx.$executeRaw`INSERT INTO "Ranking"
    SELECT * FROM json_populate_recordset(NULL::"Ranking", ${JSON.stringify(rows)}::json) ON CONFLICT DO NOTHING`;
}

export async function loadRankings(
  db: Queryable,
  runId: string,
  subId?: string,
): Promise<Map<string, RankingRow>> {
  const rows = await db.ranking.findMany({ where: { runId, subId } });
  return new Map(
    rows.map((row) => [row.subId, { ...row, documents: fromJson<RankedDocument[]>(row.documents) }]),
  );
}

export async function loadGoldEvidence(db: Queryable, answerKeyId: string): Promise<Evidence["gold"]> {
  const key = await loadAnswerKey(db, answerKeyId);
  return new Map([...key].map(([subId, { gold }]) => [subId, required(gold, "gold evidence").evidence]));
}

/** What a run's prompts hold. Undefined for a benchmark of another kind. */
export async function loadEvidence(
  db: Queryable,
  run: { id: string; evidenceKeyId: string | null },
): Promise<Evidence | undefined> {
  if (run.evidenceKeyId === null) return undefined;
  const rankings = [...(await loadRankings(db, run.id)).values()];
  return {
    gold: await loadGoldEvidence(db, run.evidenceKeyId),
    retrieved: new Map(
      rankings.map(({ subId, forfeited, documents }) => [subId, forfeited ? null : topDocuments(documents)]),
    ),
  };
}
