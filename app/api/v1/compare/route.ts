import { defineView } from "@/app/api/_api/define-view";
import { comparisonTable } from "@/app/api/_tables/comparison-table";
import {
  compareRuns,
  comparisonQuerySchema,
  comparisonSchema,
} from "@/lib/operations/comparisons/compare-runs";

export const GET = defineView(
  {
    summary: "Compare two runs in one cell",
    query: comparisonQuerySchema,
    reply: comparisonSchema,
    csv: comparisonTable,
  },
  (ctx, { input, csv }) => compareRuns(ctx, input, csv),
);
