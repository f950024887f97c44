import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import type { Queryable } from "@/lib/platform/database";
import { changeRun } from "./change-run";
import { requireStatus, UNFINISHED } from "./find-run";
import type { RunView } from "./run-view";

export async function markCancelled(tx: Queryable, id: string): Promise<void> {
  const endedAt = new Date();
  await tx.run.update({ where: { id }, data: { status: "cancelled", endedAt } });
  await tx.pause.updateMany({ where: { runId: id, endedAt: null }, data: { endedAt } });
}

export async function cancelRun(ctx: Context, id: string): Promise<RunView> {
  return changeRun(ctx, id, async (tx, run) => {
    requireStatus(run, UNFINISHED, "cancelled");
    await markCancelled(tx, id);
    await audit(tx, ctx.actor, "run.cancel", id);
  });
}
