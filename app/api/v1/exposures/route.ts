import { defineRoute } from "@/app/api/_api/define-route";
import {
  exposureListSchema,
  exposureQuerySchema,
  listExposures,
} from "@/lib/operations/moderation/list-exposures";

export const GET = defineRoute(
  {
    summary: "Read the exposure ledger, newest first",
    query: exposureQuerySchema,
    reply: exposureListSchema,
  },
  (ctx, { input }) => listExposures(ctx, input),
);
