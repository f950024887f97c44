import { defineView } from "@/app/api/_api/define-view";
import { problemsTable } from "@/app/api/_tables/problem-tables";
import { listProblems, problemsQuerySchema } from "@/lib/operations/problems/list-problems";
import { problemListSchema } from "@/lib/operations/problems/problem-view";

export const GET = defineView(
  {
    summary: "List a split's problems",
    query: problemsQuerySchema,
    reply: problemListSchema,
    csv: problemsTable,
  },
  (ctx, { params, input }) => listProblems(ctx, params.slug, input),
);
