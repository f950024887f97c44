import { defineRoute } from "@/app/api/_api/define-route";
import { retractRun } from "@/lib/operations/runs/retract-run";
import { requiredReasonSchema } from "@/lib/operations/runs/review-reason";
import { runViewSchema } from "@/lib/operations/runs/run-view";

export const POST = defineRoute(
  { summary: "Take a published run off the board", body: requiredReasonSchema, reply: runViewSchema },
  (ctx, { params, input }) => retractRun(ctx, params.id, input),
);
