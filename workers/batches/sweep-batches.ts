import { JUDGE_CAP_PAUSE } from "@/lib/core/engine/pause-reason";
import { OPERATOR, type Site } from "@/lib/operations/context";
import { markResumed } from "@/lib/operations/judging/change-batch";
import { JUDGE_CALLS_LEFT } from "@/lib/operations/runs/judge-allowance";
import type { Batch } from "@/lib/platform/generated/client";
import { SWEEP_SECONDS } from "@/workers/sweep";

/** As for runs, a stamp claims a batch. One that the daily cap paused is resumed once there are calls left. */
export async function claimBatchesToSweep({ pool, db }: Site): Promise<string[]> {
  const { rows } = await pool.query<Batch>(
    `UPDATE "Batch" SET "sweptAt" = now() WHERE id IN (
       SELECT id FROM "Batch" WHERE ("sweptAt" IS NULL OR "sweptAt" < now() - make_interval(secs => $1))
         AND (status = 'running' OR (status = 'paused' AND pause ->> 'code' = $2 AND ${JUDGE_CALLS_LEFT}))
       FOR NO KEY UPDATE SKIP LOCKED)
     RETURNING *`,
    [SWEEP_SECONDS, JUDGE_CAP_PAUSE.code],
  );
  for (const batch of rows.filter(({ status }) => status === "paused"))
    await db.$transaction((tx) => markResumed(tx, OPERATOR, batch));
  return rows.map(({ id }) => id);
}
