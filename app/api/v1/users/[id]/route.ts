import { defineRoute } from "@/app/api/_api/define-route";
import { getUser, userDetailsSchema } from "@/lib/operations/people/get-user";
import { setRole, setRoleSchema } from "@/lib/operations/people/set-role";

export const GET = defineRoute(
  { summary: "Read a user and their tokens", reply: userDetailsSchema },
  (ctx, { params }) => getUser(ctx, params.id),
);

export const PATCH = defineRoute(
  { summary: "Set a user's role", body: setRoleSchema, reply: userDetailsSchema },
  async (ctx, { params, input }) => {
    await setRole(ctx, params.id, input);
    return getUser(ctx, params.id);
  },
);
