import { defineRoute } from "@/app/api/_api/define-route";
import { listTags, tagListSchema } from "@/lib/operations/benchmarks/list-tags";
import { nameTags, tagNamesSchema } from "@/lib/operations/benchmarks/name-tags";

export const GET = defineRoute(
  { summary: "List a benchmark's topic tags", reply: tagListSchema },
  (ctx, { params }) => listTags(ctx, params.slug),
);

export const PATCH = defineRoute(
  { summary: "Name topic tags", body: tagNamesSchema, reply: tagListSchema },
  (ctx, { params, input }) => nameTags(ctx, params.slug, input),
);
