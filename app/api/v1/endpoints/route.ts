import { defineRoute } from "@/app/api/_api/define-route";
import { createEndpoint } from "@/lib/operations/endpoints/create-endpoint";
import { newEndpointSchema } from "@/lib/operations/endpoints/endpoint-input";
import { endpointViewSchema } from "@/lib/operations/endpoints/endpoint-view";
import { endpointListSchema, listEndpoints } from "@/lib/operations/endpoints/list-endpoints";

export const GET = defineRoute(
  { summary: "List your organisation's endpoints", reply: endpointListSchema },
  (ctx) => listEndpoints(ctx),
);

export const POST = defineRoute(
  { summary: "Register an endpoint", body: newEndpointSchema, reply: endpointViewSchema, status: 201 },
  (ctx, { input }) => createEndpoint(ctx, input),
);
