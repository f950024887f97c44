import type pg from "pg";
import type { Health } from "@/lib/core/engine/back-off";
import type { TargetSettings } from "@/lib/operations/endpoints/model-target";
import { JUDGE_CAP } from "@/lib/operations/runs/judge-allowance";
import type { BatchTask } from "@/lib/platform/generated/client";
import type { BatchJob } from "@/lib/platform/jobs";

/** A batch's task, and all that can have changed since its job was queued. */
export interface TaskState
  extends TargetSettings, Health, Pick<BatchTask, "subId" | "judge" | "runId" | "turnKeys"> {
  gradingId: string;
  resumes: number;
  jsonMode: boolean;
  judgeCapped: boolean;
  complaint: string | null;
  /** The conversation's answers, ending in the one to mark. */
  answers: string[];
}

const STATEMENT = `
  SELECT j.n, t."subId", t.judge, t."runId", t."turnKeys", t.setback ->> 'complaint' AS complaint, b."gradingId", b.resumes,
    ${JUDGE_CAP} IS NOT NULL AS "judgeCapped", e."tokenCapName", e."timeoutSeconds", e."jsonMode",
    e."throttledTo", e."failingTasks", e.holds, e."heldUntil", c."sealedKey", c."sealedHeaders",
    CASE WHEN t."runId" IS NULL THEN ARRAY[t.answer] ELSE ARRAY(
      SELECT (SELECT text FROM "Answer" WHERE "runId" = t."runId" AND "turnKey" = k)
      FROM unnest(t."turnKeys") WITH ORDINALITY AS turn(k, at) ORDER BY at) END AS answers
  FROM json_to_recordset($1) AS j(n int, "batchId" text, "taskKey" text)
  CROSS JOIN LATERAL (SELECT * FROM "BatchTask" WHERE "batchId" = j."batchId" AND key = j."taskKey" LIMIT 1) t
  JOIN "Batch" b ON b.id = t."batchId"
  JOIN "Grading" g ON g.id = b."gradingId"
  JOIN "EndpointRevision" v ON v.id = g."judgeRevisionIds"[t.judge + 1]
  JOIN "Endpoint" e ON e.id = v."endpointId"
  LEFT JOIN "EndpointCredential" c ON c."endpointId" = e.id AND c."baseUrl" = v."baseUrl"
  WHERE b.status = 'running' AND NOT t.done AND NOT t."givenUp"`;

/** Null for a job that is a repeat, or has outlived its purpose. */
export async function readTaskStates(pool: pg.Pool, jobs: BatchJob[]): Promise<(TaskState | null)[]> {
  const input = JSON.stringify(jobs.map((job, n) => ({ n, ...job })));
  const { rows } = await pool.query<TaskState & { n: number }>(STATEMENT, [input]);
  return jobs.map((_, at) => rows.find(({ n }) => n === at) ?? null);
}
