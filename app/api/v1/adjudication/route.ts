import { defineRoute } from "@/app/api/_api/define-route";
import {
  adjudicationQuerySchema,
  adjudicationSchema,
  getAdjudication,
} from "@/lib/operations/judging/get-adjudication";

export const GET = defineRoute(
  {
    summary: "Read the queue of flagged verdicts, one item at a time",
    query: adjudicationQuerySchema,
    reply: adjudicationSchema,
  },
  (ctx, { input }) => getAdjudication(ctx, input),
);
