import { defineRoute } from "@/app/api/_api/define-route";
import {
  decisionListSchema,
  decisionQuerySchema,
  listDecisions,
} from "@/lib/operations/moderation/list-decisions";

export const GET = defineRoute(
  {
    summary: "List moderation decisions, newest first",
    open: true,
    query: decisionQuerySchema,
    reply: decisionListSchema,
  },
  (ctx, { input }) => listDecisions(ctx, input),
);
