import { defineRoute } from "@/app/api/_api/define-route";
import { ruleOnItem, rulingRequestSchema, rulingSchema } from "@/lib/operations/judging/rule-on-item";

export const POST = defineRoute(
  { summary: "Override or confirm an item's score", body: rulingRequestSchema, reply: rulingSchema },
  (ctx, { params, input }) => ruleOnItem(ctx, params.id, input),
);
