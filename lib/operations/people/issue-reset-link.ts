import { z } from "zod";
import { ArgusError, notFound } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { changePeople } from "./change-people";
import { emailField } from "./fields";
import { issueLink, type IssuedLink } from "./one-time-links";

const resetLinkSchema = z.strictObject({ email: emailField });

/** Replaces any earlier link. The operator may call it too, for a maintainer who is locked out. */
export async function issueResetLink(ctx: Context, input: unknown): Promise<IssuedLink> {
  requireMaintainer(ctx.actor);
  const { email } = parseInput(resetLinkSchema, input);
  if (ctx.actor.kind === "member" && ctx.actor.email === email) {
    throw new ArgusError("forbidden", "Change your own password on your account page.");
  }
  return changePeople(ctx, async (tx) => {
    const user = await tx.user.findUnique({ where: { email } });
    if (user === null) throw notFound("user");
    if (user.suspendedAt !== null) throw new ArgusError("conflict", `${email} is suspended.`);
    await tx.oneTimeLink.deleteMany({ where: { purpose: "password_reset", subjectId: user.id } });
    await audit(tx, ctx.actor, "user.issue_reset_link", user.id);
    return issueLink(ctx, tx, "password_reset", user.id);
  });
}
