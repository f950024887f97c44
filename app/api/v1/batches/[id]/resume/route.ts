import { defineRoute } from "@/app/api/_api/define-route";
import { batchViewSchema } from "@/lib/operations/judging/batch-view";
import { resumeBatch } from "@/lib/operations/judging/change-batch";

export const POST = defineRoute(
  { summary: "Resume a paused batch", reply: batchViewSchema },
  (ctx, { params }) => resumeBatch(ctx, params.id),
);
