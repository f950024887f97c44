import { defineRoute } from "@/app/api/_api/define-route";
import { listQuotas, quotaListSchema } from "@/lib/operations/quotas/list-quotas";

export const GET = defineRoute({ summary: "Read your quota on each split", reply: quotaListSchema }, (ctx) =>
  listQuotas(ctx),
);
