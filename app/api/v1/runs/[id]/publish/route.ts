import { defineRoute } from "@/app/api/_api/define-route";
import { publishRun } from "@/lib/operations/runs/publish-run";
import { optionalReasonSchema } from "@/lib/operations/runs/review-reason";
import { runViewSchema } from "@/lib/operations/runs/run-view";

export const POST = defineRoute(
  { summary: "Publish a completed run", body: optionalReasonSchema, reply: runViewSchema },
  (ctx, { params, input }) => publishRun(ctx, params.id, input),
);
