import { defineRoute } from "@/app/api/_api/define-route";
import { RUN_FILE_BYTES } from "@/lib/operations/retrieval/retrieval-request";
import { listRuns, runListSchema, runQuerySchema } from "@/lib/operations/runs/list-runs";
import { runRequestSchema } from "@/lib/operations/runs/run-request";
import { runViewSchema } from "@/lib/operations/runs/run-view";
import { submitRun } from "@/lib/operations/runs/submit-run";

export const GET = defineRoute(
  { summary: "List runs, newest first", query: runQuerySchema, reply: runListSchema },
  (ctx, { input }) => listRuns(ctx, input),
);

export const POST = defineRoute(
  {
    summary:
      "Submit a run. On a held-out split this commits a vendor to publication, and to one private rerun",
    body: runRequestSchema,
    bodyLimit: RUN_FILE_BYTES,
    reply: runViewSchema,
    status: 201,
  },
  (ctx, { input }) => submitRun(ctx, input),
);
