import { defineRoute } from "@/app/api/_api/define-route";
import { getUser, userDetailsSchema } from "@/lib/operations/people/get-user";
import { requireMember } from "@/lib/operations/permissions";

export const GET = defineRoute(
  { summary: "Read your account and its tokens", reply: userDetailsSchema },
  (ctx) => getUser(ctx, requireMember(ctx.actor).userId),
);
