import { defineRoute } from "@/app/api/_api/define-route";
import { getUser, userDetailsSchema } from "@/lib/operations/people/get-user";
import { suspendUser, suspensionSchema } from "@/lib/operations/people/suspend-user";

export const PUT = defineRoute(
  { summary: "Suspend or reinstate a user", body: suspensionSchema, reply: userDetailsSchema },
  async (ctx, { params, input }) => {
    await suspendUser(ctx, params.id, input);
    return getUser(ctx, params.id);
  },
);
