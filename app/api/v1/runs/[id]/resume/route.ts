import { defineRoute } from "@/app/api/_api/define-route";
import { resumeRun, resumptionSchema } from "@/lib/operations/runs/resume-run";
import { runViewSchema } from "@/lib/operations/runs/run-view";

export const POST = defineRoute(
  { summary: "Resume a paused run", body: resumptionSchema, reply: runViewSchema },
  (ctx, { params, input }) => resumeRun(ctx, params.id, input),
);
