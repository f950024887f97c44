import { z } from "zod";
import { notFound } from "@/lib/core/argus-error";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { belongsTo, isMaintainer, requireSignedIn } from "@/lib/operations/permissions";
import { type OrganizationSummary, ORGANIZATION_DETAILS, summarizeOrganization } from "./summaries";
import { membersMayRename } from "./rename-organization";

export interface MemberSummary {
  id: string;
  email: string;
  name: string;
  joined_at: Date;
  is_you: boolean;
  /** Whether the caller may remove this member, or leave if it is the caller. */
  removable: boolean;
}

export interface OrganizationDetails extends OrganizationSummary {
  renamable: boolean;
  members: MemberSummary[];
  invitations: { id: string; issuer: string | null; created_at: Date; expires_at: Date }[];
}

/** For its members and maintainers. */
export async function getOrganization(ctx: Context, id: string): Promise<OrganizationDetails> {
  const { actor } = ctx;
  requireSignedIn(actor);
  if (!isMaintainer(actor) && !belongsTo(actor, id)) throw notFound("organisation");
  parseInput(z.string(), id);
  const organization = await ctx.db.organization.findUnique({
    where: { id },
    include: {
      ...ORGANIZATION_DETAILS,
      memberships: { include: { user: true }, orderBy: [{ createdAt: "asc" }, { userId: "asc" }] },
    },
  });
  if (organization === null) throw notFound("organisation");
  const links = await ctx.db.oneTimeLink.findMany({
    where: { purpose: "invitation", subjectId: id, usedAt: null, expiresAt: { gt: new Date() } },
    orderBy: { id: "desc" },
  });
  const { memberships } = organization;
  const own = memberships.findIndex(({ userId }) => actor.kind === "member" && userId === actor.userId);
  return {
    ...summarizeOrganization(organization),
    renamable: isMaintainer(actor) || membersMayRename(organization),
    members: memberships.map(({ user, createdAt }, place) => ({
      id: user.id,
      email: user.email,
      name: user.name,
      joined_at: createdAt,
      is_you: place === own,
      removable: memberships.length > 1 && (isMaintainer(actor) || place >= own),
    })),
    invitations: links.map((link) => ({
      id: link.id,
      issuer: memberships.find(({ userId }) => userId === link.issuerId)?.user.email ?? null,
      created_at: link.createdAt,
      expires_at: link.expiresAt,
    })),
  };
}
