import type pg from "pg";
import type { BatchJob } from "@/lib/platform/jobs";
import type { Marked } from "@/workers/calls/marking-exchange";

export interface BatchVerdict extends BatchJob, Marked {
  simulated: boolean;
}

/** One statement, and the first verdict for a task stands. A run's goes with its others, under the batch's grading. */
const STATEMENT = `
  WITH saved AS (
    UPDATE "BatchTask" t SET done = true, setback = NULL, "givenUp" = false, simulated = m.simulated,
      verdict = CASE WHEN t."runId" IS NULL THEN m.content END
    FROM json_to_recordset($1) AS m("batchId" text, "taskKey" text, score float8, content jsonb, flags text[], simulated boolean)
    WHERE (t."batchId", t.key) = (m."batchId", m."taskKey") AND NOT t.done
    RETURNING t."batchId", t."runId", t."turnKeys", t."subId", t.judge, m.score, m.content, m.flags)
  INSERT INTO "Verdict" ("runId", "gradingId", "turnKey", "subId", judge, score, content, flags)
  SELECT "runId", b."gradingId", "turnKeys"[cardinality("turnKeys")], "subId", judge, score, content, flags
  FROM saved JOIN "Batch" b ON b.id = saved."batchId" WHERE "runId" IS NOT NULL ON CONFLICT DO NOTHING`;

export async function saveBatchVerdicts(pool: pg.Pool, verdicts: BatchVerdict[]): Promise<void> {
  await pool.query(STATEMENT, [JSON.stringify(verdicts)]);
}
