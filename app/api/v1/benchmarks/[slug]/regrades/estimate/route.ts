import { defineRoute } from "@/app/api/_api/define-route";
import {
  estimateRegrade,
  regradeEstimateSchema,
  regradeRequestSchema,
} from "@/lib/operations/judging/estimate-regrade";

export const GET = defineRoute(
  {
    summary: "Count the calls that a regrade would need",
    query: regradeRequestSchema,
    reply: regradeEstimateSchema,
  },
  (ctx, { params, input }) => estimateRegrade(ctx, params.slug, input),
);
