import { defineRoute } from "@/app/api/_api/define-route";
import { pauseRun } from "@/lib/operations/runs/pause-run";
import { runViewSchema } from "@/lib/operations/runs/run-view";

export const POST = defineRoute({ summary: "Pause a run", reply: runViewSchema }, (ctx, { params }) =>
  pauseRun(ctx, params.id),
);
