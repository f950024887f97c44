import type pg from "pg";
import { RECOVERY_STEP } from "@/lib/core/engine/back-off";

/** A good reply ends an endpoint's streak of faults, and wins back some of its concurrency. */
export async function recordRecoveries(pool: pg.Pool, endpointIds: string[]): Promise<void> {
  for (const id of new Set(endpointIds)) {
    const regained = RECOVERY_STEP * endpointIds.filter((other) => other === id).length;
    await pool.query(
      `UPDATE "Endpoint" SET "failingTasks" = 0, holds = 0,
         "throttledTo" = CASE WHEN "throttledTo" + $2 < "maxConcurrency" THEN "throttledTo" + $2 END
       WHERE id = $1`,
      [id, regained],
    );
  }
}
