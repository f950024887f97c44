import { defineRoute } from "@/app/api/_api/define-route";
import { calibrationDetailSchema } from "@/lib/operations/judging/get-calibration";
import { gradeSample, sampleScoreSchema } from "@/lib/operations/judging/grade-sample";

export const POST = defineRoute(
  { summary: "Grade one answer of a sample", body: sampleScoreSchema, reply: calibrationDetailSchema },
  (ctx, { params, input }) => gradeSample(ctx, params.id, input),
);
