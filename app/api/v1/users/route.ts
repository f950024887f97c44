import { defineRoute } from "@/app/api/_api/define-route";
import { listPeopleSchema, listUsers, userListSchema } from "@/lib/operations/people/list-people";

export const GET = defineRoute(
  { summary: "List users", query: listPeopleSchema, reply: userListSchema },
  (ctx, { input }) => listUsers(ctx, input),
);
