import { z } from "zod";
import { ArgusError, invalidField, notFound } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { getCalibration, type CalibrationDetail } from "./get-calibration";

export const sampleScoreSchema = z.strictObject({
  at: z.int().min(1).max(1e6),
  score: z.number().min(0, "must not be negative"),
});

/** Changes no run's score. A score can be corrected until the last is given and the judge's are revealed. */
export async function gradeSample(ctx: Context, id: string, input: unknown): Promise<CalibrationDetail> {
  requireMaintainer(ctx.actor);
  const { at, score } = parseInput(sampleScoreSchema, input);
  await ctx.db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT 1 FROM "Calibration" WHERE id = ${id} FOR NO KEY UPDATE`;
    const place = { calibrationId: id, position: at - 1 };
    const row = await tx.calibrationRow.findFirst({
      where: { ...place, calibration: { withdrawnAt: null } },
    });
    if (row === null) throw notFound("answer of a calibration");
    if ((await tx.calibrationRow.count({ where: { calibrationId: id, expertScore: null } })) === 0)
      throw new ArgusError("conflict", "The calibration is complete, so its scores can no longer change.");
    if (score > row.maxScore) throw invalidField("score", `must be at most the full mark, ${row.maxScore}`);
    await tx.calibrationRow.updateMany({ where: place, data: { expertScore: score } });
    await audit(tx, ctx.actor, "calibration.grade", id, { at, score });
  });
  const later = await ctx.db.calibrationRow.findFirst({
    where: { calibrationId: id, expertScore: null, position: { gte: at } },
    orderBy: { position: "asc" },
  });
  return getCalibration(ctx, id, later === null ? {} : { at: later.position + 1 });
}
