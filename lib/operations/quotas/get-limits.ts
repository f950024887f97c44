import { z } from "zod";
import type { Context } from "@/lib/operations/context";
import { requireMaintainer } from "@/lib/operations/permissions";
import { BUILT_IN_QUOTAS, limitsOf, quotaLimitsSchema } from "./quota-rule";

/** The `SiteSetting` that holds the cap: a number, or absent for none. */
export const DAILY_JUDGE_CALLS = "daily_judge_calls";

export const limitsSchema = z.object({
  built_in: z.object({ public: quotaLimitsSchema, held_out: quotaLimitsSchema }),
  quotas: z.array(
    quotaLimitsSchema.extend({
      organization: z.string().nullable().describe("Null for every organisation"),
      benchmark: z.string().nullable(),
      split: z.string().nullable().describe("Null for every split"),
    }),
  ),
  daily_judge_calls: z.int().nullable(),
  judge_calls_today: z.int().describe("Since 00:00 UTC"),
});
export type Limits = z.infer<typeof limitsSchema>;

export async function getLimits({ db, actor }: Context): Promise<Limits> {
  requireMaintainer(actor);
  const rules = await db.quota.findMany({
    include: { organization: true, split: { include: { benchmark: true } } },
  });
  const cap = await db.siteSetting.findUnique({ where: { key: DAILY_JUDGE_CALLS } });
  const midnight = new Date(new Date().setUTCHours(0, 0, 0, 0));
  const quotas = rules.map((rule) => ({
    organization: rule.organization?.name ?? null,
    benchmark: rule.split?.benchmark.slug ?? null,
    split: rule.split?.name ?? null,
    ...limitsOf(rule),
  }));
  const order = ({ organization, benchmark, split }: Limits["quotas"][number]): string =>
    [organization, benchmark, split].join("\t");
  return {
    built_in: BUILT_IN_QUOTAS,
    quotas: quotas.toSorted((a, b) => order(a).localeCompare(order(b))),
    daily_judge_calls: typeof cap?.value === "number" ? cap.value : null,
    judge_calls_today: await db.call.count({ where: { role: "judge", at: { gte: midnight } } }),
  };
}
