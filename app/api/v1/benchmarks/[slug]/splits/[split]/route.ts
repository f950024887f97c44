import { defineRoute } from "@/app/api/_api/define-route";
import { splitSettingsSchema } from "@/lib/operations/benchmarks/get-benchmark-settings";
import { splitChangeSchema, updateSplit } from "@/lib/operations/benchmarks/update-split";

export const PATCH = defineRoute(
  {
    summary: "Open or close a split, or set its deadline",
    body: splitChangeSchema,
    reply: splitSettingsSchema,
  },
  (ctx, { params, input }) => updateSplit(ctx, params.slug, params.split, input),
);
