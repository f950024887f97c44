import { ArgusError, notFound } from "@/lib/core/argus-error";
import type { PauseReason } from "@/lib/core/engine/pause-reason";
import { audit } from "@/lib/operations/audit";
import { OPERATOR, type Actor, type Context, type Site } from "@/lib/operations/context";
import { nudge } from "@/lib/operations/nudge";
import { requireMaintainer } from "@/lib/operations/permissions";
import { toJson, type Queryable } from "@/lib/platform/database";
import type { Batch, BatchStatus } from "@/lib/platform/generated/client";
import type { BatchView } from "./batch-view";
import { getBatch, OPEN } from "./get-batch";
import { loadGrading } from "./load-grading";

export async function lockBatch(
  tx: Queryable,
  id: string,
  allowed: BatchStatus[],
  done: string,
): Promise<Batch> {
  await tx.$executeRaw`SELECT 1 FROM "Batch" WHERE id = ${id} FOR NO KEY UPDATE`;
  const batch = await tx.batch.findUnique({ where: { id } });
  if (batch === null) throw notFound("batch");
  if (!allowed.includes(batch.status))
    throw new ArgusError("conflict", `A batch that is ${batch.status} cannot be ${done}.`);
  return batch;
}

/** Makes one change for a maintainer, which gives the batch's id, and has the workers act on it. */
export async function changeBatch(
  ctx: Context,
  change: (tx: Queryable) => Promise<string>,
): Promise<BatchView> {
  requireMaintainer(ctx.actor);
  const id = await ctx.db.$transaction(change);
  const view = await getBatch(ctx, id);
  await nudge(ctx, { kind: "batch", id });
  return view;
}

/** Hands a paused batch back to the workers, with every task's tries counted afresh. */
export async function markResumed(tx: Queryable, actor: Actor, { id, gradingId }: Batch): Promise<void> {
  const { count } = await tx.batch.updateMany({
    where: { id, status: "paused" },
    data: { status: "running", resumes: { increment: 1 } },
  });
  if (count === 0) return;
  await tx.$executeRaw`UPDATE "BatchTask" SET setback = NULL, "givenUp" = false WHERE "batchId" = ${id} AND setback IS NOT NULL`;
  const { judges } = await loadGrading(tx, gradingId);
  await tx.endpoint.updateMany({
    where: { id: { in: judges.map(({ endpointId }) => endpointId) } },
    data: { failingTasks: 0, holds: 0 },
  });
  await audit(tx, actor, "batch.resume", id);
}

export function resumeBatch(ctx: Context, id: string): Promise<BatchView> {
  return changeBatch(ctx, async (tx) => {
    await markResumed(tx, ctx.actor, await lockBatch(tx, id, ["paused"], "resumed"));
    return id;
  });
}

/** A regrade's verdicts are kept, so starting it again asks only for the rest. */
export function cancelBatch(ctx: Context, id: string): Promise<BatchView> {
  return changeBatch(ctx, async (tx) => {
    await lockBatch(tx, id, OPEN, "cancelled");
    await tx.batch.update({ where: { id }, data: { status: "cancelled", endedAt: new Date() } });
    await audit(tx, ctx.actor, "batch.cancel", id);
    return id;
  });
}

/** For workers. `resumes` is the batch's count when the cause arose: an older fault must not pause it again. */
export async function pauseBatchFor(
  site: Site,
  id: string,
  reason: PauseReason,
  resumes: number,
): Promise<void> {
  await site.db.$transaction(async (tx) => {
    const { count } = await tx.batch.updateMany({
      where: { id, status: "running", resumes },
      data: { status: "paused", pause: toJson(reason) },
    });
    if (count > 0) await audit(tx, OPERATOR, "batch.pause", id, { party: reason.party, code: reason.code });
  });
}

/** For workers, once every control has its verdicts or has defeated a judge. */
export async function finishControls(site: Site, id: string): Promise<void> {
  await site.db.$transaction(async (tx) => {
    const { count } = await tx.batch.updateMany({
      where: { id, status: "running" },
      data: { status: "finished", endedAt: new Date() },
    });
    if (count > 0) await audit(tx, OPERATOR, "controls.finish", id);
  });
}
