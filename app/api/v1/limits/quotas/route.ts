import { defineRoute } from "@/app/api/_api/define-route";
import { quotaScopeSchema } from "@/lib/operations/quotas/find-quota-scope";
import { limitsSchema } from "@/lib/operations/quotas/get-limits";
import { removeQuota } from "@/lib/operations/quotas/remove-quota";
import { quotaSchema, setQuota } from "@/lib/operations/quotas/set-quota";

export const PUT = defineRoute(
  { summary: "Make or replace a quota rule", body: quotaSchema, reply: limitsSchema },
  (ctx, { input }) => setQuota(ctx, input),
);

export const DELETE = defineRoute(
  { summary: "Remove a quota rule", query: quotaScopeSchema, reply: limitsSchema },
  (ctx, { input }) => removeQuota(ctx, input),
);
