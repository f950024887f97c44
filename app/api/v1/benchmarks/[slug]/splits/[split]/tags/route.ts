import { defineRoute } from "@/app/api/_api/define-route";
import { assignTags, tagAssignmentSchema } from "@/lib/operations/benchmarks/assign-tags";
import { listSplitTags, splitTagsSchema } from "@/lib/operations/benchmarks/list-split-tags";

export const GET = defineRoute(
  { summary: "List each subquestion's tags", reply: splitTagsSchema },
  (ctx, { params }) => listSplitTags(ctx, params.slug, params.split),
);

export const PATCH = defineRoute(
  { summary: "Assign tags to subquestions", body: tagAssignmentSchema, reply: splitTagsSchema },
  (ctx, { params, input }) => assignTags(ctx, params.slug, params.split, input),
);
