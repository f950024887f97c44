import { defineRoute } from "@/app/api/_api/define-route";
import { getInbox, inboxSchema } from "@/lib/operations/moderation/get-inbox";

export const GET = defineRoute(
  { summary: "List the runs that wait for a maintainer", reply: inboxSchema },
  (ctx) => getInbox(ctx),
);
