import { z } from "zod";
import { agreementOf, agreementSchema } from "@/lib/core/calibration/agreement";
import type { Calibration, CalibrationRow } from "@/lib/platform/generated/client";

export const calibrationSchema = z.object({
  id: z.string(),
  source: z.enum(["upload", "sample"]).describe("Uploaded by a maintainer, or graded blind in the app"),
  created_at: z.iso.datetime(),
  size: z.int(),
  graded: z.int(),
  agreement: agreementSchema.nullable().describe("Null until all are graded, so that grading stays blind"),
});
export type CalibrationView = z.infer<typeof calibrationSchema>;

export function calibrationView({
  id,
  gradingId,
  createdAt,
  rows,
}: Calibration & { rows: CalibrationRow[] }): CalibrationView {
  const pairs = rows.flatMap(({ expertScore, ...row }) =>
    expertScore === null ? [] : [{ ...row, expertScore }],
  );
  return {
    id,
    source: gradingId === null ? "upload" : "sample",
    created_at: createdAt.toISOString(),
    size: rows.length,
    graded: pairs.length,
    agreement: pairs.length === rows.length ? agreementOf(pairs) : null,
  };
}
