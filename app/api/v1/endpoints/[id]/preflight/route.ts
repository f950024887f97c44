import { defineRoute } from "@/app/api/_api/define-route";
import { preflightEndpoint } from "@/lib/operations/endpoints/preflight-endpoint";
import { preflightSchema } from "@/lib/operations/endpoints/preflight-view";

export const POST = defineRoute(
  { summary: "Check an endpoint with a few small calls", reply: preflightSchema },
  (ctx, { params }) => preflightEndpoint(ctx, params.id),
);
