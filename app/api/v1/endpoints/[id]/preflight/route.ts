import { defineRoute } from "@/app/api/_api/define-route";
import { preflightEndpoint, preflightSchema } from "@/lib/operations/endpoints/preflight-endpoint";

export const POST = defineRoute(
  { summary: "Check an endpoint with a few small calls", reply: preflightSchema },
  (ctx, { params }) => preflightEndpoint(ctx, params.id),
);
