import { defineRoute } from "@/app/api/_api/define-route";
import { getReview, reviewSchema } from "@/lib/operations/moderation/get-review";

export const GET = defineRoute(
  { summary: "Read the evidence for admitting or publishing a run", reply: reviewSchema },
  (ctx, { params }) => getReview(ctx, params.id),
);
