import { defineRoute } from "@/app/api/_api/define-route";
import { calibrationSchema } from "@/lib/operations/judging/calibration-view";
import { withdrawCalibration } from "@/lib/operations/judging/withdraw-calibration";
import { requiredReasonSchema } from "@/lib/operations/runs/review-reason";

export const POST = defineRoute(
  {
    summary: "Take a calibration off the report card",
    body: requiredReasonSchema,
    reply: calibrationSchema.pick({ id: true }),
  },
  (ctx, { params, input }) => withdrawCalibration(ctx, params.id, input),
);
