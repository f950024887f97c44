import { defineRoute } from "@/app/api/_api/define-route";
import { getOrganization } from "@/lib/operations/people/get-organization";
import { organizationSummarySchema } from "@/lib/operations/people/summaries";
import { setStanding, standingSchema } from "@/lib/operations/people/set-standing";

export const PATCH = defineRoute(
  { summary: "Verify or trust an organisation", body: standingSchema, reply: organizationSummarySchema },
  async (ctx, { params, input }) => {
    await setStanding(ctx, params.id, input);
    return getOrganization(ctx, params.id);
  },
);
