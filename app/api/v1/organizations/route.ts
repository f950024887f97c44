import { defineRoute } from "@/app/api/_api/define-route";
import {
  listOrganizations,
  listPeopleSchema,
  organizationListSchema,
} from "@/lib/operations/people/list-people";

export const GET = defineRoute(
  { summary: "List organisations", query: listPeopleSchema, reply: organizationListSchema },
  (ctx, { input }) => listOrganizations(ctx, input),
);
