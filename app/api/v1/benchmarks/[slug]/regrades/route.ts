import { defineRoute } from "@/app/api/_api/define-route";
import { batchViewSchema } from "@/lib/operations/judging/batch-view";
import { regradeRequestSchema } from "@/lib/operations/judging/estimate-regrade";
import { startRegrade } from "@/lib/operations/judging/start-regrade";

export const POST = defineRoute(
  {
    summary: "Regrade a split's saved answers under its current judges and rubrics",
    body: regradeRequestSchema,
    reply: batchViewSchema,
    status: 201,
  },
  (ctx, { params, input }) => startRegrade(ctx, params.slug, input),
);
