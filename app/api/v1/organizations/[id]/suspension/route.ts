import { defineRoute } from "@/app/api/_api/define-route";
import { getOrganization } from "@/lib/operations/people/get-organization";
import { organizationSummarySchema } from "@/lib/operations/people/summaries";
import { suspendOrganization } from "@/lib/operations/people/suspend-organization";
import { suspensionSchema } from "@/lib/operations/people/suspend-user";

export const PUT = defineRoute(
  {
    summary: "Suspend or reinstate an organisation",
    body: suspensionSchema,
    reply: organizationSummarySchema,
  },
  async (ctx, { params, input }) => {
    await suspendOrganization(ctx, params.id, input);
    return getOrganization(ctx, params.id);
  },
);
