import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { findQuotaScope, quotaScopeSchema } from "./find-quota-scope";
import { getLimits, type Limits } from "./get-limits";
import { quotaLimitsSchema } from "./quota-rule";

export const quotaSchema = quotaScopeSchema.extend(quotaLimitsSchema.shape);

/** Makes or replaces the rule of one scope. Runs already submitted go on. */
export async function setQuota(ctx: Context, input: unknown): Promise<Limits> {
  requireMaintainer(ctx.actor);
  const given = parseInput(quotaSchema, input);
  await ctx.db.$transaction(async (tx) => {
    const place = await findQuotaScope(tx, given);
    const limits = {
      cellsPerPeriod: given.cells_per_period,
      periodDays: given.period_days,
      cellsAtOnce: given.cells_at_once,
    };
    await tx.quota.upsert({ where: { scope: place.scope }, create: { ...place, ...limits }, update: limits });
    await audit(tx, ctx.actor, "quota.set", place.organizationId ?? place.splitId ?? "site", given);
  });
  return getLimits(ctx);
}
