import { defineView } from "@/app/api/_api/define-view";
import { problemScoresTable } from "@/app/api/_tables/run-tables";
import { listProblemScores, problemScoresSchema } from "@/lib/operations/results/list-problem-scores";

export const GET = defineView(
  { summary: "List a run's points by problem", reply: problemScoresSchema, csv: problemScoresTable },
  (ctx, { params }) => listProblemScores(ctx, params.id),
);
