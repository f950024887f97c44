import { defineRoute } from "@/app/api/_api/define-route";
import { getPrivateCheck, privateCheckSchema } from "@/lib/operations/moderation/get-private-check";
import { checkRequestSchema, startPrivateCheck } from "@/lib/operations/moderation/start-private-check";

export const GET = defineRoute(
  { summary: "Read an entry's scores beside those of its private check", reply: privateCheckSchema },
  (ctx, { params }) => getPrivateCheck(ctx, params.id),
);

export const POST = defineRoute(
  {
    summary: "Rerun an entry on the private split, once",
    body: checkRequestSchema,
    reply: privateCheckSchema,
    status: 201,
  },
  (ctx, { params, input }) => startPrivateCheck(ctx, params.id, input),
);
