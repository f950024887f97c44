import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { requireMember } from "@/lib/operations/permissions";
import type { SessionClaims } from "./authenticate-session";
import { changePeople } from "./change-people";

/** Ends every session, and returns the claims for a new one. API tokens are not sessions. */
export async function endOtherSessions(ctx: Context): Promise<SessionClaims> {
  const { userId, organizationId } = requireMember(ctx.actor);
  return changePeople(ctx, async (tx) => {
    const user = await tx.user.update({ where: { id: userId }, data: { sessionEpoch: { increment: 1 } } });
    await audit(tx, ctx.actor, "user.end_sessions", userId);
    return { userId, epoch: user.sessionEpoch, organizationId };
  });
}
