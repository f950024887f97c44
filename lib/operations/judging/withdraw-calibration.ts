import { notFound } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { requiredReasonSchema } from "@/lib/operations/runs/review-reason";

/** It leaves the report card. Its rows, and the reason, stay on record. */
export async function withdrawCalibration(ctx: Context, id: string, input: unknown): Promise<{ id: string }> {
  requireMaintainer(ctx.actor);
  const { reason } = parseInput(requiredReasonSchema, input);
  await ctx.db.$transaction(async (tx) => {
    const { count } = await tx.calibration.updateMany({
      where: { id, withdrawnAt: null },
      data: { withdrawnAt: new Date() },
    });
    if (count === 0) throw notFound("calibration");
    await audit(tx, ctx.actor, "calibration.withdraw", id, { reason });
  });
  return { id };
}
