import { defineRoute } from "@/app/api/_api/define-route";
import { forfeitItems, forfeitSchema } from "@/lib/operations/runs/forfeit-items";
import { runViewSchema } from "@/lib/operations/runs/run-view";

export const POST = defineRoute(
  {
    summary: "Score a paused run's stuck items as zeros, and resume it",
    body: forfeitSchema,
    reply: runViewSchema,
  },
  (ctx, { params, input }) => forfeitItems(ctx, params.id, input),
);
