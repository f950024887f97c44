import { z } from "zod";
import { required } from "@/lib/core/required";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { hashPassword } from "@/lib/platform/passwords";
import type { SessionClaims } from "./authenticate-session";
import { changePeople } from "./change-people";
import { actingAs } from "./enrol";
import { passwordField } from "./fields";
import { requireLink, spendLink } from "./one-time-links";
import { openSession } from "./open-session";

const resetPasswordSchema = z.strictObject({ password: passwordField });

/** Ends every session and connection to a provider, since whoever had the account may have added their own. */
export async function resetPassword(ctx: Context, secret: string, input: unknown): Promise<SessionClaims> {
  await requireLink(ctx.db, "password_reset", secret);
  const passwordHash = await hashPassword(parseInput(resetPasswordSchema, input).password);
  const user = await changePeople(ctx, async (tx) => {
    const id = required((await spendLink(tx, "password_reset", secret)).subjectId, "user");
    const updated = await tx.user.update({
      where: { id },
      data: { passwordHash, sessionEpoch: { increment: 1 }, identities: { deleteMany: {} } },
    });
    if (updated.role === "maintainer") await tx.oneTimeLink.deleteMany({ where: { purpose: "setup" } });
    await audit(tx, actingAs(updated), "user.reset_password", id);
    return updated;
  });
  return openSession(ctx, user);
}
