import { defineRoute } from "@/app/api/_api/define-route";
import {
  calibrationDetailSchema,
  calibrationQuerySchema,
  getCalibration,
} from "@/lib/operations/judging/get-calibration";

export const GET = defineRoute(
  {
    summary: "Read a calibration, or the next answer of a sample",
    query: calibrationQuerySchema,
    reply: calibrationDetailSchema,
  },
  (ctx, { params, input }) => getCalibration(ctx, params.id, input),
);
