import type { Context } from "@/lib/operations/context";
import { maintainerCanSignIn } from "./change-people";
import { findLink } from "./one-time-links";

/** What the page behind each one-time link shows. Holding the link is the permission. */

export async function inspectSetupLink(ctx: Context, secret: string): Promise<"open" | "done" | "expired"> {
  if (await maintainerCanSignIn(ctx.db)) return "done";
  return (await findLink(ctx.db, "setup", secret)) === null ? "expired" : "open";
}

export async function inspectInvitation(
  ctx: Context,
  secret: string,
): Promise<{ organization: string } | null> {
  const id = (await findLink(ctx.db, "invitation", secret))?.subjectId;
  return id ? { organization: (await ctx.db.organization.findUniqueOrThrow({ where: { id } })).name } : null;
}

export async function inspectResetLink(ctx: Context, secret: string): Promise<{ email: string } | null> {
  const id = (await findLink(ctx.db, "password_reset", secret))?.subjectId;
  return id ? ctx.db.user.findUniqueOrThrow({ where: { id }, select: { email: true } }) : null;
}
