import { defineRoute } from "@/app/api/_api/define-route";
import { batchViewSchema } from "@/lib/operations/judging/batch-view";
import { controlsRequestSchema, startControls } from "@/lib/operations/judging/start-controls";

export const POST = defineRoute(
  {
    summary: "Have control answers judged",
    body: controlsRequestSchema,
    reply: batchViewSchema,
    status: 201,
  },
  (ctx, { params, input }) => startControls(ctx, params.slug, input),
);
