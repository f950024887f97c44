import { z } from "zod";
import { ArgusError, notFound } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { belongsTo, isMaintainer, requireMember, requireSignedIn } from "@/lib/operations/permissions";
import { changePeople } from "./change-people";
import { foundPersonalOrganization } from "./enrol";

/**
 * Members are equals but for this: each may remove only themselves and those who joined later, so that
 * a guest cannot turn out the host. Maintainers may remove anyone.
 */
export async function removeMember(ctx: Context, organizationId: string, userId: string): Promise<void> {
  const { actor } = ctx;
  requireSignedIn(actor);
  if (!isMaintainer(actor) && !belongsTo(actor, organizationId)) throw notFound("organisation");
  parseInput(z.array(z.string()), [organizationId, userId]);
  await changePeople(ctx, async (tx) => {
    const members = await tx.membership.findMany({
      where: { organizationId },
      orderBy: [{ createdAt: "asc" }, { userId: "asc" }],
      include: { user: true },
    });
    const place = (id: string): number => members.findIndex((member) => member.userId === id);
    const user = members[place(userId)]?.user;
    if (user === undefined) throw notFound("member");
    if (!isMaintainer(actor)) {
      const own = place(requireMember(actor).userId);
      if (own === -1 || own > place(userId))
        throw new ArgusError("forbidden", "You can remove only members who joined after you.");
    }
    if (members.length === 1)
      throw new ArgusError("conflict", "An organisation needs a member. Invite another first.");

    await tx.membership.deleteMany({ where: { userId, organizationId } });
    await tx.apiToken.updateMany({
      where: { userId, organizationId, revokedAt: null },
      data: { revokedAt: new Date() },
    });
    await tx.oneTimeLink.deleteMany({
      where: { purpose: "invitation", subjectId: organizationId, issuerId: userId },
    });
    await audit(tx, actor, "organization.remove_member", organizationId, { user: userId });
    if ((await tx.membership.count({ where: { userId } })) === 0)
      await foundPersonalOrganization(tx, actor, user);
  });
}
