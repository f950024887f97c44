import { z } from "zod";
import { defineRoute } from "@/app/api/_api/define-route";
import { revokeToken } from "@/lib/operations/people/revoke-token";

export const DELETE = defineRoute(
  { summary: "Revoke an API token", reply: z.object({ revoked: z.string() }) },
  async (ctx, { params }) => {
    await revokeToken(ctx, params.id);
    return { revoked: params.id };
  },
);
