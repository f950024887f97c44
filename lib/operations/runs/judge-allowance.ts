import { JUDGE_CAP_PAUSE } from "@/lib/core/engine/pause-reason";
import { audit } from "@/lib/operations/audit";
import { OPERATOR, type Site } from "@/lib/operations/context";
import { nudge } from "@/lib/operations/nudge";
import { DAILY_JUDGE_CALLS } from "@/lib/operations/quotas/get-limits";
import { deadlineAfter } from "./deadline";
import { endPause } from "./end-pause";
import { lockRun } from "./find-run";

/** The site's daily cap on judge calls as an SQL expression; null where there is none. */
export const JUDGE_CAP = `(SELECT (value #>> '{}')::int FROM "SiteSetting" WHERE key = '${DAILY_JUDGE_CALLS}')`;

/** Sessions are in UTC. A changed cap starts a new count, from the calls already saved that day. */
const WINDOW = `'judge calls ' || current_date || ' ' || ${JUDGE_CAP}`;
const USED = `coalesce((SELECT count FROM "RateWindow" WHERE key = ${WINDOW}),
  (SELECT count(*) FROM "Call" WHERE role = 'judge' AND at >= current_date))`;

export const JUDGE_CALLS_LEFT = `(${JUDGE_CAP} IS NULL OR ${USED} < ${JUDGE_CAP})`;

/** Counts one judge call before it is sent, so that workers together cannot pass the cap. False where none is left. */
export async function takeJudgeCall({ pool }: Site): Promise<boolean> {
  const { rowCount } = await pool.query(`
    INSERT INTO "RateWindow" AS w (key, count, "endsAt")
    SELECT ${WINDOW}, ${USED} + 1, current_date + 1 WHERE ${USED} < ${JUDGE_CAP}
    ON CONFLICT (key) DO UPDATE SET count = w.count + 1 WHERE w.count < ${JUDGE_CAP}`);
  return rowCount === 1;
}

/** For workers: resumes the runs that the cap paused, once the day has turned or the cap has been raised. */
export async function resumeCappedRuns(site: Site): Promise<void> {
  const { rows } = await site.pool.query<{ id: number; runId: string }>(
    `SELECT p.id, p."runId" FROM "Run" r JOIN "Pause" p ON p."runId" = r.id
     WHERE r.status = 'paused' AND p."endedAt" IS NULL AND p.code = $1
       AND ${JUDGE_CALLS_LEFT}`,
    [JUDGE_CAP_PAUSE.code],
  );
  for (const { id, runId } of rows) {
    await site.db.$transaction(async (tx) => {
      const run = await lockRun(tx, OPERATOR, runId);
      const pause = await tx.pause.findFirst({ where: { id, endedAt: null } });
      if (pause === null) return;
      await endPause(tx, run, pause, deadlineAfter(run, pause, new Date()));
      await audit(tx, OPERATOR, "run.resume", runId);
    });
    await nudge(site, { kind: "advance", id: runId });
  }
}
