import { defineRoute } from "@/app/api/_api/define-route";
import { rejectRun } from "@/lib/operations/runs/reject-run";
import { requiredReasonSchema } from "@/lib/operations/runs/review-reason";
import { runViewSchema } from "@/lib/operations/runs/run-view";

export const POST = defineRoute(
  { summary: "Reject a run", body: requiredReasonSchema, reply: runViewSchema },
  (ctx, { params, input }) => rejectRun(ctx, params.id, input),
);
