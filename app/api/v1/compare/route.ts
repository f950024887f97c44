import { defineRoute } from "@/app/api/_api/define-route";
import { compareRuns, comparisonQuerySchema, comparisonSchema } from "@/lib/operations/runs/compare-runs";

export const GET = defineRoute(
  {
    summary: "Compare two runs in one cell",
    open: true,
    query: comparisonQuerySchema,
    reply: comparisonSchema,
  },
  (ctx, { input }) => compareRuns(ctx, input),
);
