import { z } from "zod";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { DAILY_JUDGE_CALLS, getLimits, type Limits } from "./get-limits";

export const judgeCapSchema = z.strictObject({
  daily_judge_calls: z.int().min(0).max(1e9).nullable().describe("Null for no cap"),
});

export async function setJudgeCap(ctx: Context, input: unknown): Promise<Limits> {
  requireMaintainer(ctx.actor);
  const { daily_judge_calls: value } = parseInput(judgeCapSchema, input);
  const where = { key: DAILY_JUDGE_CALLS };
  await ctx.db.$transaction(async (tx) => {
    if (value === null) await tx.siteSetting.deleteMany({ where });
    else await tx.siteSetting.upsert({ where, create: { ...where, value }, update: { value } });
    await audit(tx, ctx.actor, "site.set_judge_cap", "site", { daily_judge_calls: value });
  });
  return getLimits(ctx);
}
