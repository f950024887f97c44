import { z } from "zod";
import type { Context } from "@/lib/operations/context";
import { requireMember } from "@/lib/operations/permissions";
import { endpointView, endpointViewSchema, WITH_CURRENT_REVISION } from "./endpoint-view";

export const endpointListSchema = z.object({ endpoints: z.array(endpointViewSchema) });

export async function listEndpoints(ctx: Context): Promise<z.infer<typeof endpointListSchema>> {
  const { organizationId } = requireMember(ctx.actor);
  const endpoints = await ctx.db.endpoint.findMany({
    where: { organizationId },
    include: WITH_CURRENT_REVISION,
    orderBy: { createdAt: "desc" },
  });
  return { endpoints: endpoints.map(endpointView) };
}
