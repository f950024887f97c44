import { defineRoute } from "@/app/api/_api/define-route";
import { getJudgeDesk, judgeDeskSchema } from "@/lib/operations/judging/get-judge-desk";

export const GET = defineRoute(
  { summary: "List a benchmark's controls, calibrations and regrades", reply: judgeDeskSchema },
  (ctx, { params }) => getJudgeDesk(ctx, params.slug),
);
