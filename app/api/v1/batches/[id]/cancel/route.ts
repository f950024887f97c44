import { defineRoute } from "@/app/api/_api/define-route";
import { batchViewSchema } from "@/lib/operations/judging/batch-view";
import { cancelBatch } from "@/lib/operations/judging/change-batch";

export const POST = defineRoute({ summary: "Cancel a batch", reply: batchViewSchema }, (ctx, { params }) =>
  cancelBatch(ctx, params.id),
);
