import { z } from "zod";
import { ArgusError, notFound } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Actor, Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { belongsTo, requireMaintainer } from "@/lib/operations/permissions";
import { markCancelled } from "@/lib/operations/runs/cancel-run";
import { UNFINISHED } from "@/lib/operations/runs/find-run";
import type { Queryable } from "@/lib/platform/database";
import { changePeople } from "./change-people";
import { suspensionSchema } from "./suspend-user";

/** Workers notice within a second, and abort the calls in flight. */
async function cancelUnfinishedRuns(tx: Queryable, actor: Actor, organizationId: string): Promise<void> {
  const runs = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Run" WHERE "organizationId" = ${organizationId} AND status::text = ANY(${UNFINISHED})
    ORDER BY id FOR NO KEY UPDATE`;
  for (const { id } of runs) {
    await markCancelled(tx, id);
    await audit(tx, actor, "run.cancel", id, { cause: "organization_suspended" });
  }
}

/** Suspends or reinstates. While it is suspended nobody acts for it, by session or by token, and nothing runs for it. */
export async function suspendOrganization(ctx: Context, id: string, input: unknown): Promise<void> {
  requireMaintainer(ctx.actor);
  parseInput(z.string(), id);
  const { suspended, reason } = parseInput(suspensionSchema, input);
  if (belongsTo(ctx.actor, id))
    throw new ArgusError("conflict", "You cannot suspend the organisation that you are acting for.");
  await changePeople(ctx, async (tx) => {
    const organization = await tx.organization.findUnique({ where: { id } });
    if (organization === null) throw notFound("organisation");
    if ((organization.suspendedAt !== null) === suspended) return;
    await tx.organization.update({ where: { id }, data: { suspendedAt: suspended ? new Date() : null } });
    await tx.oneTimeLink.deleteMany({ where: { purpose: "invitation", subjectId: id } });
    if (suspended) await cancelUnfinishedRuns(tx, ctx.actor, id);
    await audit(tx, ctx.actor, suspended ? "organization.suspend" : "organization.reinstate", id, { reason });
  });
}
