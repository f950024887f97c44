import { defineRoute } from "@/app/api/_api/define-route";
import { itemListSchema, itemQuerySchema, listRunItems } from "@/lib/operations/runs/list-run-items";

export const GET = defineRoute(
  { summary: "List a run's answers and verdicts", open: true, query: itemQuerySchema, reply: itemListSchema },
  (ctx, { params, input }) => listRunItems(ctx, params.id, input),
);
