import { defineRoute } from "@/app/api/_api/define-route";
import { endpointChangeSchema } from "@/lib/operations/endpoints/endpoint-input";
import { endpointViewSchema } from "@/lib/operations/endpoints/endpoint-view";
import { getEndpoint } from "@/lib/operations/endpoints/get-endpoint";
import { updateEndpoint } from "@/lib/operations/endpoints/update-endpoint";

export const GET = defineRoute(
  { summary: "Read an endpoint", reply: endpointViewSchema },
  (ctx, { params }) => getEndpoint(ctx, params.id),
);

export const PATCH = defineRoute(
  { summary: "Change an endpoint", body: endpointChangeSchema, reply: endpointViewSchema },
  (ctx, { params, input }) => updateEndpoint(ctx, params.id, input),
);
