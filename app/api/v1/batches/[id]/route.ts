import { defineRoute } from "@/app/api/_api/define-route";
import { batchViewSchema } from "@/lib/operations/judging/batch-view";
import { getBatch } from "@/lib/operations/judging/get-batch";

export const GET = defineRoute(
  { summary: "Read a regrade, or a batch of controls", reply: batchViewSchema },
  (ctx, { params }) => getBatch(ctx, params.id),
);
