import { z } from "zod";
import type { Context } from "@/lib/operations/context";
import { isMaintainer, requireMember } from "@/lib/operations/permissions";
import { quotaStanding, quotaStandingSchema } from "./quota-standing";

export const quotaListSchema = z.object({
  exempt: z.boolean().describe("A maintainer has no quotas"),
  quotas: z.array(
    quotaStandingSchema.extend({ benchmark: z.string(), benchmark_title: z.string(), split: z.string() }),
  ),
});
export type QuotaList = z.infer<typeof quotaListSchema>;

/** What the caller's organisation has left on each split that takes runs. */
export async function listQuotas(ctx: Context): Promise<QuotaList> {
  const { organizationId } = requireMember(ctx.actor);
  if (isMaintainer(ctx.actor)) return { exempt: true, quotas: [] };
  const splits = await ctx.db.split.findMany({
    where: { open: true, visibility: { not: "private" }, currentQuestionSetId: { not: null } },
    include: { benchmark: true },
    orderBy: [{ benchmark: { createdAt: "asc" } }, { name: "asc" }],
  });
  const quotas = splits.map(async (split) => ({
    benchmark: split.benchmark.slug,
    benchmark_title: split.benchmark.title,
    split: split.name,
    ...(await quotaStanding(ctx.db, organizationId, split)),
  }));
  return { exempt: false, quotas: await Promise.all(quotas) };
}
