import { defineRoute } from "@/app/api/_api/define-route";
import { RUN_FILE_BYTES } from "@/lib/operations/retrieval/retrieval-request";
import { estimateRun, estimateSchema } from "@/lib/operations/runs/estimate-run";
import { runRequestSchema } from "@/lib/operations/runs/run-request";

export const POST = defineRoute(
  {
    summary: "Count a run's calls and estimate its cost",
    body: runRequestSchema,
    bodyLimit: RUN_FILE_BYTES,
    reply: estimateSchema,
  },
  (ctx, { input }) => estimateRun(ctx, input),
);
