import type { PauseReason } from "@/lib/core/engine/pause-reason";
import { audit } from "@/lib/operations/audit";
import { OPERATOR, type Actor, type Context, type Site } from "@/lib/operations/context";
import { belongsTo } from "@/lib/operations/permissions";
import { announceRun } from "@/lib/operations/webhooks/announce-run";
import type { Queryable } from "@/lib/platform/database";
import { changeRun } from "./change-run";
import { ACTIVE, lockRun, requireStatus } from "./find-run";
import type { RunView } from "./run-view";

async function markPaused(tx: Queryable, actor: Actor, id: string, reason: PauseReason): Promise<void> {
  await tx.run.update({ where: { id }, data: { status: "paused" } });
  await tx.pause.create({ data: { runId: id, ...reason, startedAt: new Date() } });
  await audit(tx, actor, "run.pause", id, { party: reason.party, code: reason.code });
  await announceRun(tx, "run.paused", id);
}

/** Calls in flight finish and are saved. */
export async function pauseRun(ctx: Context, id: string): Promise<RunView> {
  return changeRun(ctx, id, async (tx, run) => {
    requireStatus(run, ACTIVE, "paused");
    const own = belongsTo(ctx.actor, run.organizationId);
    await markPaused(tx, ctx.actor, id, {
      party: own ? "endpoint" : "platform",
      code: own ? "by_owner" : "by_maintainer",
      message: own ? "Its owner paused the run." : "A maintainer paused the run.",
      advice: own ? "Resume it when you are ready." : "Only a maintainer can resume it.",
      detail: null,
    });
  });
}

/**
 * For workers. `pausesSeen` is how many pauses the run had when the cause arose: a call that began
 * with the old key must not pause a run that has since been resumed with a new one.
 */
export async function pauseRunFor(
  site: Site,
  id: string,
  reason: PauseReason,
  pausesSeen: number,
): Promise<void> {
  const paused = await site.db.$transaction(async (tx) => {
    const run = await lockRun(tx, OPERATOR, id);
    if (!ACTIVE.includes(run.status) || (await tx.pause.count({ where: { runId: id } })) !== pausesSeen)
      return false;
    await markPaused(tx, OPERATOR, id, reason);
    return true;
  });
  if (paused) site.log.warn({ run: id, party: reason.party, code: reason.code }, "run paused");
}
