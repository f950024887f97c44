import { notFound } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { findQuotaScope, quotaScopeSchema } from "./find-quota-scope";
import { getLimits, type Limits } from "./get-limits";

export async function removeQuota(ctx: Context, input: unknown): Promise<Limits> {
  requireMaintainer(ctx.actor);
  const given = parseInput(quotaScopeSchema, input);
  await ctx.db.$transaction(async (tx) => {
    const { scope, organizationId, splitId } = await findQuotaScope(tx, given);
    if ((await tx.quota.deleteMany({ where: { scope } })).count === 0) throw notFound("quota rule");
    await audit(tx, ctx.actor, "quota.remove", organizationId ?? splitId ?? "site", given);
  });
  return getLimits(ctx);
}
