import { z } from "zod";
import { notFound } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { isMaintainer, requireMember, requireSignedIn } from "@/lib/operations/permissions";

/** For its holder or a maintainer. */
export async function revokeToken(ctx: Context, id: string): Promise<void> {
  requireSignedIn(ctx.actor);
  parseInput(z.string(), id);
  const mine = isMaintainer(ctx.actor) ? {} : { userId: requireMember(ctx.actor).userId };
  await ctx.db.$transaction(async (tx) => {
    const { count } = await tx.apiToken.updateMany({
      where: { id, revokedAt: null, ...mine },
      data: { revokedAt: new Date() },
    });
    if (count === 0) throw notFound("token");
    await audit(tx, ctx.actor, "token.revoke", id);
  });
}
