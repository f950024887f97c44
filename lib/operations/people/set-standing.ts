import { z } from "zod";
import { notFound } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { changePeople } from "./change-people";

export const standingSchema = z.strictObject({
  verified: z.boolean().optional(),
  trusted: z.boolean().optional(),
});

/** Verifies or trusts an organisation, or takes either back. */
export async function setStanding(ctx: Context, id: string, input: unknown): Promise<void> {
  requireMaintainer(ctx.actor);
  parseInput(z.string(), id);
  const standing = parseInput(standingSchema, input);
  await changePeople(ctx, async (tx) => {
    const before = await tx.organization.findUnique({ where: { id } });
    if (before === null) throw notFound("organisation");
    const { verified, trusted } = await tx.organization.update({ where: { id }, data: standing });
    if (verified !== before.verified)
      await audit(tx, ctx.actor, verified ? "organization.verify" : "organization.unverify", id);
    if (trusted !== before.trusted)
      await audit(tx, ctx.actor, trusted ? "organization.trust" : "organization.distrust", id);
  });
}
