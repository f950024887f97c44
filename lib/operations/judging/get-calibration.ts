import { z } from "zod";
import { notFound } from "@/lib/core/argus-error";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { answerSheet, answerSheetSchema } from "./answer-sheet";
import { calibrationSchema, calibrationView } from "./calibration-view";

export const calibrationQuerySchema = z.object({
  at: z.coerce
    .number()
    .int()
    .min(1)
    .optional()
    .describe("An answer of an unfinished sample; by default the first ungraded"),
});

export const calibrationDetailSchema = calibrationSchema.extend({
  benchmark: z.string(),
  next: z
    .object({
      at: z.int(),
      score: z.number().nullable().describe("The person's, if given"),
      sheet: answerSheetSchema,
    })
    .nullable()
    .describe("An answer to grade, with neither its model nor the judge's score"),
});
export type CalibrationDetail = z.infer<typeof calibrationDetailSchema>;

export async function getCalibration(
  { db, actor }: Context,
  id: string,
  input: unknown,
): Promise<CalibrationDetail> {
  requireMaintainer(actor);
  const { at } = parseInput(calibrationQuerySchema, input);
  const calibration = await db.calibration.findFirst({
    where: { id, withdrawnAt: null },
    include: { benchmark: true, rows: { orderBy: { position: "asc" } } },
  });
  if (calibration === null) throw notFound("calibration");
  const { rows, gradingId, benchmark } = calibration;
  const ungraded = rows.find(({ expertScore }) => expertScore === null);
  const row = ungraded && (rows[(at ?? 0) - 1] ?? ungraded);
  const next =
    row?.turnKey && gradingId
      ? {
          at: row.position + 1,
          score: row.expertScore,
          sheet: await answerSheet(db, {
            runId: row.group,
            gradingId,
            turnKey: row.turnKey,
            subId: row.item,
          }),
        }
      : null;
  return { ...calibrationView(calibration), benchmark: benchmark.slug, next };
}
