import { defineRoute } from "@/app/api/_api/define-route";
import { cancelRun } from "@/lib/operations/runs/cancel-run";
import { runViewSchema } from "@/lib/operations/runs/run-view";

export const POST = defineRoute(
  { summary: "Cancel a run, aborting its calls in flight", reply: runViewSchema },
  (ctx, { params }) => cancelRun(ctx, params.id),
);
