import { defineRoute } from "@/app/api/_api/define-route";
import { getRun } from "@/lib/operations/runs/get-run";
import { runViewSchema } from "@/lib/operations/runs/run-view";

export const GET = defineRoute(
  { summary: "Read a run", open: true, reply: runViewSchema },
  (ctx, { params }) => getRun(ctx, params.id),
);
