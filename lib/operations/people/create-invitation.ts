import { ArgusError } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { requireMember } from "@/lib/operations/permissions";
import { changePeople } from "./change-people";
import { issueLink, type IssuedLink } from "./one-time-links";

const MAX_OPEN_INVITATIONS = 50;

/** A link that lets one person join the member's organisation. */
export async function createInvitation(ctx: Context): Promise<IssuedLink> {
  const { organizationId } = requireMember(ctx.actor);
  return changePeople(ctx, async (tx) => {
    const open = await tx.oneTimeLink.count({
      where: {
        purpose: "invitation",
        subjectId: organizationId,
        usedAt: null,
        expiresAt: { gt: new Date() },
      },
    });
    if (open >= MAX_OPEN_INVITATIONS) {
      throw new ArgusError("conflict", `${MAX_OPEN_INVITATIONS} invitations are open. Withdraw one first.`);
    }
    await audit(tx, ctx.actor, "organization.invite", organizationId);
    return issueLink(ctx, tx, "invitation", organizationId);
  });
}
