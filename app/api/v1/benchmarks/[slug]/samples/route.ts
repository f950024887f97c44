import { defineRoute } from "@/app/api/_api/define-route";
import { calibrationSchema } from "@/lib/operations/judging/calibration-view";
import { drawSample, sampleRequestSchema } from "@/lib/operations/judging/draw-sample";

export const POST = defineRoute(
  {
    summary: "Draw a sample of judged answers to grade blind",
    body: sampleRequestSchema,
    reply: calibrationSchema,
    status: 201,
  },
  (ctx, { params, input }) => drawSample(ctx, params.slug, input),
);
