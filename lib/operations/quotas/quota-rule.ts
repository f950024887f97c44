import { z } from "zod";
import type { Queryable } from "@/lib/platform/database";
import type { Quota, Split } from "@/lib/platform/generated/client";

const cells = z.int().min(0).max(1_000_000).nullable();

export const quotaLimitsSchema = z.object({
  cells_per_period: cells.describe("Null for no limit"),
  period_days: z.int().min(1).max(3650).describe("The period is the last so many days"),
  cells_at_once: cells.describe("In unfinished runs; null for no limit"),
});
export type QuotaLimits = z.infer<typeof quotaLimitsSchema>;

/** Where no rule applies. Each held-out run spends some of the split's secrecy: these allow five of 3 × 3 cells. */
export const BUILT_IN_QUOTAS = {
  public: { cells_per_period: 270, period_days: 30, cells_at_once: 90 },
  held_out: { cells_per_period: 45, period_days: 30, cells_at_once: 27 },
} satisfies Record<string, QuotaLimits>;

export function quotaScope(organizationId: string | null, splitId: string | null): string {
  return `${organizationId ?? "*"}/${splitId ?? "*"}`;
}

export function limitsOf(rule: Quota): QuotaLimits {
  return {
    cells_per_period: rule.cellsPerPeriod,
    period_days: rule.periodDays,
    cells_at_once: rule.cellsAtOnce,
  };
}

export async function limitsFor(
  db: Queryable,
  organizationId: string,
  split: Pick<Split, "id" | "visibility">,
): Promise<QuotaLimits> {
  const mostSpecificFirst = [organizationId, null].flatMap((organization) =>
    [split.id, null].map((splitId) => quotaScope(organization, splitId)),
  );
  const rules = await db.quota.findMany({ where: { scope: { in: mostSpecificFirst } } });
  const [rule] = mostSpecificFirst.flatMap((scope) => rules.filter((found) => found.scope === scope));
  return rule ? limitsOf(rule) : BUILT_IN_QUOTAS[split.visibility === "public" ? "public" : "held_out"];
}
