import type { Site } from "@/lib/operations/context";

/** How long unfinished work can be without a job, after a wiped Redis or a crash between a save and a queueing. */
export const SWEEP_SECONDS = 5;

/** Stamping a run claims it, so that each is swept by one worker at a time. */
export async function claimRunsToSweep({ pool }: Site): Promise<string[]> {
  const { rows } = await pool.query<{ id: string }>(
    `UPDATE "Run" SET "sweptAt" = now() WHERE id IN (
       SELECT id FROM "Run" WHERE status IN ('queued', 'running')
         AND ("sweptAt" IS NULL OR "sweptAt" < now() - make_interval(secs => $1))
       FOR NO KEY UPDATE SKIP LOCKED)
     RETURNING id`,
    [SWEEP_SECONDS],
  );
  return rows.map(({ id }) => id);
}

export async function outdatedBoards({ pool }: Site): Promise<string[]> {
  const { rows } = await pool.query<{ id: string }>(`SELECT id FROM "Board" WHERE "rankedEdition" < edition`);
  return rows.map(({ id }) => id);
}

export async function cancelledAmong({ pool }: Site, runIds: string[]): Promise<string[]> {
  if (runIds.length === 0) return [];
  const { rows } = await pool.query<{ id: string }>(
    `SELECT id FROM "Run" WHERE id = ANY($1) AND status = 'cancelled'`,
    [runIds],
  );
  return rows.map(({ id }) => id);
}
