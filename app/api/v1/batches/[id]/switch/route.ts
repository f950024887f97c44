import { defineRoute } from "@/app/api/_api/define-route";
import { batchViewSchema } from "@/lib/operations/judging/batch-view";
import { switchRegrade } from "@/lib/operations/judging/switch-regrade";

export const POST = defineRoute(
  { summary: "Switch a split's runs and boards to a regrade that is ready", reply: batchViewSchema },
  (ctx, { params }) => switchRegrade(ctx, params.id),
);
