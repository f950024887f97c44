import { defineView } from "@/app/api/_api/define-view";
import { itemsTable } from "@/app/api/_tables/run-tables";
import { itemListSchema, itemQuerySchema, listRunItems } from "@/lib/operations/runs/list-run-items";

export const GET = defineView(
  {
    summary: "List a run's answers and verdicts",
    query: itemQuerySchema,
    reply: itemListSchema,
    csv: itemsTable,
  },
  (ctx, { params, input, csv }) =>
    listRunItems(ctx, params.id, csv ? { ...(input as object), all: "true" } : input),
);
