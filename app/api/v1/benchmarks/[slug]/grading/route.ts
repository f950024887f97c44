import { defineRoute } from "@/app/api/_api/define-route";
import { gradingSetUpSchema, setGrading } from "@/lib/operations/benchmarks/set-grading";

export const PUT = defineRoute(
  {
    summary: "Set the judges and the reader for new runs",
    body: gradingSetUpSchema,
    reply: gradingSetUpSchema,
  },
  (ctx, { params, input }) => setGrading(ctx, params.slug, input),
);
