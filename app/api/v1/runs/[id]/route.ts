import { defineView } from "@/app/api/_api/define-view";
import { cellsTable } from "@/app/api/_tables/run-tables";
import { getRun } from "@/lib/operations/runs/get-run";
import { runViewSchema } from "@/lib/operations/runs/run-view";

export const GET = defineView(
  { summary: "Read a run", reply: runViewSchema, csv: cellsTable },
  (ctx, { params }) => getRun(ctx, params.id),
);
