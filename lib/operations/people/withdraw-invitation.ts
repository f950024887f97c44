import { z } from "zod";
import { notFound } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMember } from "@/lib/operations/permissions";
import { changePeople } from "./change-people";

export async function withdrawInvitation(ctx: Context, id: string): Promise<void> {
  const { organizationId } = requireMember(ctx.actor);
  parseInput(z.string(), id);
  await changePeople(ctx, async (tx) => {
    const { count } = await tx.oneTimeLink.deleteMany({
      where: { id, purpose: "invitation", subjectId: organizationId, usedAt: null },
    });
    if (count === 0) throw notFound("open invitation");
    await audit(tx, ctx.actor, "organization.withdraw_invitation", organizationId);
  });
}
