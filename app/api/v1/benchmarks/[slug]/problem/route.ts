import { defineView } from "@/app/api/_api/define-view";
import { problemTable } from "@/app/api/_tables/problem-tables";
import { getProblem, problemQuerySchema } from "@/lib/operations/problems/get-problem";
import { problemViewSchema } from "@/lib/operations/problems/problem-view";

export const GET = defineView(
  {
    summary: "Read a problem with its rubric",
    query: problemQuerySchema,
    reply: problemViewSchema,
    csv: problemTable,
  },
  (ctx, { params, input }) => getProblem(ctx, params.slug, input),
);
