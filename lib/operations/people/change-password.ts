import { z } from "zod";
import { ArgusError, invalidField } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMember } from "@/lib/operations/permissions";
import { hashPassword, verifyPassword } from "@/lib/platform/passwords";
import { limitGuesses } from "./attempt-limits";
import type { SessionClaims } from "./authenticate-session";
import { changePeople } from "./change-people";
import { passwordField } from "./fields";

const changePasswordSchema = z.strictObject({
  /** Ignored for a user who has none yet. */
  current_password: z.string().max(1024, "is too long").default(""),
  new_password: passwordField,
});

/** Ends every session, and returns the claims for a new one. */
export async function changePassword(ctx: Context, address: string, input: unknown): Promise<SessionClaims> {
  const { userId, email, organizationId } = requireMember(ctx.actor);
  const passwords = parseInput(changePasswordSchema, input);
  const before = await ctx.db.user.findUniqueOrThrow({ where: { id: userId } });
  if (before.passwordHash !== null) {
    const forgive = await limitGuesses(ctx, address, email);
    if (!(await verifyPassword(passwords.current_password, before.passwordHash))) {
      throw invalidField("current_password", "is wrong");
    }
    await forgive();
  }
  const passwordHash = await hashPassword(passwords.new_password);
  const epoch = before.sessionEpoch + 1;
  return changePeople(ctx, async (tx) => {
    const { count } = await tx.user.updateMany({
      where: { id: userId, sessionEpoch: before.sessionEpoch },
      data: { passwordHash, sessionEpoch: epoch },
    });
    if (count === 0) throw new ArgusError("unauthenticated", "This session has ended.");
    await tx.oneTimeLink.deleteMany({ where: { purpose: "password_reset", subjectId: userId } });
    await audit(tx, ctx.actor, "user.change_password", userId);
    return { userId, epoch, organizationId };
  });
}
