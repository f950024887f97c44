import { defineView } from "@/app/api/_api/define-view";
import { analysisTable } from "@/app/api/_tables/run-tables";
import { analysisSchema } from "@/lib/operations/results/analysis-view";
import { getAnalysis } from "@/lib/operations/results/get-analysis";

export const GET = defineView(
  { summary: "Read where a run loses its marks", reply: analysisSchema, csv: analysisTable },
  (ctx, { params }) => getAnalysis(ctx, params.id),
);
