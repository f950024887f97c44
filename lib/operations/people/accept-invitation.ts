import { ArgusError } from "@/lib/core/argus-error";
import { required } from "@/lib/core/required";
import type { Context } from "@/lib/operations/context";
import { requireMember } from "@/lib/operations/permissions";
import type { SessionClaims } from "./authenticate-session";
import { changePeople } from "./change-people";
import { addMember } from "./enrol";
import { spendLink } from "./one-time-links";

/** Returns the claims for a session that acts for the organisation joined. */
export async function acceptInvitation(ctx: Context, secret: string): Promise<SessionClaims> {
  const { userId } = requireMember(ctx.actor);
  return changePeople(ctx, async (tx) => {
    const organizationId = required((await spendLink(tx, "invitation", secret)).subjectId, "organisation");
    if ((await tx.membership.count({ where: { userId, organizationId } })) > 0) {
      throw new ArgusError("conflict", "You are a member already. The link is still good for somebody else.");
    }
    const user = await tx.user.findUniqueOrThrow({ where: { id: userId } });
    await addMember(tx, user, organizationId);
    return { userId, epoch: user.sessionEpoch, organizationId };
  });
}
