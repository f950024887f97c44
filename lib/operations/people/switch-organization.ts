import { z } from "zod";
import { ArgusError, notFound } from "@/lib/core/argus-error";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMember } from "@/lib/operations/permissions";
import type { SessionClaims } from "./authenticate-session";

export async function switchOrganization(ctx: Context, organizationId: string): Promise<SessionClaims> {
  const { userId } = requireMember(ctx.actor);
  parseInput(z.string(), organizationId);
  const membership = await ctx.db.membership.findFirst({
    where: { userId, organizationId },
    include: { user: true, organization: true },
  });
  if (membership === null) throw notFound("organisation");
  if (membership.organization.suspendedAt !== null) {
    throw new ArgusError("conflict", `${membership.organization.name} is suspended.`);
  }
  return { userId, epoch: membership.user.sessionEpoch, organizationId };
}
