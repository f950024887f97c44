import { defineRoute } from "@/app/api/_api/define-route";
import { readBytes } from "@/app/api/_api/read-body";
import {
  CALIBRATION_LIMIT,
  uploadCalibration,
  uploadedCalibrationSchema,
} from "@/lib/operations/judging/upload-calibration";

export const POST = defineRoute(
  {
    summary:
      "Compare a judge with people, from a CSV file with item, group, max_score, expert_score and judge_score",
    upload: "text/csv",
    reply: uploadedCalibrationSchema,
  },
  (ctx, { params, request }) =>
    uploadCalibration(ctx, params.slug, () => readBytes(request, CALIBRATION_LIMIT)),
);
