import { defineRoute } from "@/app/api/_api/define-route";
import { getLimits, limitsSchema } from "@/lib/operations/quotas/get-limits";
import { judgeCapSchema, setJudgeCap } from "@/lib/operations/quotas/set-judge-cap";

export const GET = defineRoute(
  { summary: "Read the quota rules and the daily cap on judge calls", reply: limitsSchema },
  (ctx) => getLimits(ctx),
);

export const PATCH = defineRoute(
  { summary: "Set the daily cap on judge calls", body: judgeCapSchema, reply: limitsSchema },
  (ctx, { input }) => setJudgeCap(ctx, input),
);
