import { z } from "zod";
import { ITEM_FLAGS } from "@/lib/core/judging/flags";
import { panelDisagrees } from "@/lib/core/judging/item-score";
import { seededOrder } from "@/lib/core/judging/seeded-order";
import { NATURAL } from "@/lib/core/scoring/item-groups";
import type { Queryable } from "@/lib/platform/database";
import { loadGrading, subquestionOf, type LoadedGrading } from "./load-grading";

/** Why an item is in the queue. A cut-off answer is no reason to doubt its verdict, and one marked in code has none. */
export const concernSchema = z.enum(["unjudged", ...ITEM_FLAGS]).exclude(["truncated", "unreadable"]);
export type Concern = z.infer<typeof concernSchema>;

export interface FlaggedItem {
  runId: string;
  gradingId: string;
  turnKey: string;
  subId: string;
  concerns: Concern[];
}

export interface QueueScope {
  benchmark?: string;
  run?: string;
}

type Row = Omit<FlaggedItem, "concerns" | "subId"> & {
  subId: string | null;
  /** A run's stuck verdict names its subquestion by position alone. */
  position: number | null;
  flags: Concern[];
  scores: number[];
};

function candidates(db: Queryable, { benchmark, run }: QueueScope): Promise<Row[]> {
  return db.$queryRaw<Row[]>`
    WITH live AS MATERIALIZED (
      SELECT r.id, r."gradingId", r.status, cardinality(g."judgeRevisionIds") AS judges
      FROM "Run" r JOIN "Grading" g ON g.id = r."gradingId" JOIN "QuestionSet" q ON q.id = r."questionSetId"
      JOIN "Split" s ON s.id = q."splitId" JOIN "Benchmark" b ON b.id = s."benchmarkId"
      WHERE r.review IN ('pending', 'published') AND r.status <> 'cancelled'
        AND b.slug = coalesce(${benchmark ?? null}, b.slug) AND r.id = coalesce(${run ?? null}, r.id)),
    doubted AS (
      SELECT v."runId", v."gradingId", "turnKey", "subId", array_agg(DISTINCT score) AS scores,
        array_remove(array_agg(DISTINCT flag), NULL) AS flags
      FROM live JOIN "Verdict" v ON (v."runId", v."gradingId") = (live.id, live."gradingId") LEFT JOIN unnest(v.flags) flag ON true
      WHERE live.judges > 1 OR flag IS NOT NULL
      GROUP BY 1, 2, 3, 4 HAVING count(flag) > 0 OR min(score) < max(score))
    SELECT "runId", "gradingId", "turnKey", "subId", NULL::int AS position, flags, scores
      FROM doubted LEFT JOIN "Ruling" u USING ("runId", "gradingId", "turnKey", "subId") WHERE u.kind IS NULL
    UNION ALL SELECT "runId", u."gradingId", "turnKey", "subId", NULL, '{unjudged}', '{}'
      FROM live JOIN "Ruling" u ON (u."runId", u."gradingId") = (live.id, live."gradingId") WHERE u.kind = 'forfeit'
    UNION ALL SELECT "runId", live."gradingId", split_part("taskKey", '-', 1), NULL, split_part("taskKey", '-', 2)::int, '{unjudged}', '{}'
      FROM live JOIN "Setback" ON "runId" = live.id WHERE "givenUp" AND "taskKey" LIKE '%-%' AND live.status <> 'completed'
    UNION ALL SELECT "runId", b."gradingId", "turnKeys"[cardinality("turnKeys")], "subId", NULL, '{unjudged}', '{}'
      FROM "Batch" b JOIN "BatchTask" t ON t."batchId" = b.id JOIN live ON live.id = t."runId"
      WHERE b.status IN ('running', 'paused') AND t."givenUp" AND NOT t.done`;
}

async function subIdOf(
  db: Queryable,
  grading: LoadedGrading,
  { runId, turnKey, subId, position }: Row,
): Promise<string | undefined> {
  if (subId !== null) return subId;
  const items = await db.item.findMany({ where: { runId, turnKey }, select: { subId: true } });
  return items.find((item) => subquestionOf(grading, item.subId).index === position)?.subId;
}

const placeOf = ({ runId, gradingId, turnKey, subId }: FlaggedItem): string =>
  [runId, gradingId, turnKey, subId].join(" ");

/**
 * The items that await a person. Those that hold up a score come first; the rest go by subquestion, so that
 * one rubric is read once, and are shuffled within it, so that their order tells nothing of the model.
 */
export async function listFlagged(db: Queryable, scope: QueueScope): Promise<FlaggedItem[]> {
  const items = new Map<string, FlaggedItem>();
  for (const row of await candidates(db, scope)) {
    const grading = await loadGrading(db, row.gradingId);
    const subId = await subIdOf(db, grading, row);
    if (subId === undefined) continue;
    const split = panelDisagrees(row.scores, subquestionOf(grading, subId).subquestion.fullMark);
    const { runId, gradingId, turnKey } = row;
    const item: FlaggedItem = {
      runId,
      gradingId,
      turnKey,
      subId,
      concerns: split ? [...row.flags, "panel_disagrees"] : row.flags,
    };
    const concerns = [...new Set([...(items.get(placeOf(item))?.concerns ?? []), ...item.concerns])];
    if (concerns.length > 0) items.set(placeOf(item), { ...item, concerns });
  }
  const urgent = ({ concerns }: FlaggedItem): number => Number(concerns.includes("unjudged"));
  return seededOrder([...items.values()], "queue", placeOf).sort(
    (a, b) => urgent(b) - urgent(a) || NATURAL.compare(a.subId, b.subId),
  );
}
