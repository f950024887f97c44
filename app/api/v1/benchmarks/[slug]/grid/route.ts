import { defineView } from "@/app/api/_api/define-view";
import { gridTable } from "@/app/api/_tables/problem-tables";
import {
  getProblemGrid,
  gridQuerySchema,
  problemGridSchema,
} from "@/lib/operations/problems/get-problem-grid";

export const GET = defineView(
  {
    summary: "Read a board's points by model and problem",
    query: gridQuerySchema,
    reply: problemGridSchema,
    csv: gridTable,
  },
  (ctx, { params, input }) => getProblemGrid(ctx, params.slug, input),
);
