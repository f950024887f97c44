import { ArgusError } from "@/lib/core/argus-error";
import type { Context } from "@/lib/operations/context";
import type { Queryable } from "@/lib/platform/database";
import type { LinkPurpose, OneTimeLink } from "@/lib/platform/generated/client";
import { hashToken, randomToken } from "@/lib/platform/secrets";

const DAY_MS = 24 * 60 * 60 * 1000;

const KINDS: Record<LinkPurpose, { path: string; days: number; advice: string }> = {
  setup: { path: "/setup", days: 7, advice: "Until a maintainer can sign in, each start prints a new one." },
  invitation: { path: "/invitation", days: 7, advice: "Ask the person who invited you for a new one." },
  password_reset: { path: "/reset", days: 1, advice: "Ask a maintainer for a new one." },
};

export interface IssuedLink {
  url: string;
  expires_at: string;
}

export async function issueLink(
  ctx: Context,
  tx: Queryable,
  purpose: LinkPurpose,
  subjectId: string | null,
): Promise<IssuedLink> {
  const secret = randomToken();
  const expiresAt = new Date(Date.now() + KINDS[purpose].days * DAY_MS);
  const issuerId = ctx.actor.kind === "member" ? ctx.actor.userId : null;
  await tx.oneTimeLink.create({ data: { hash: hashToken(secret), purpose, subjectId, issuerId, expiresAt } });
  return {
    url: `${ctx.settings.publicUrl}${KINDS[purpose].path}/${secret}`,
    expires_at: expiresAt.toISOString(),
  };
}

/** Looking does not use a link up, since chat programs fetch whatever is pasted into them. */
export function findLink(tx: Queryable, purpose: LinkPurpose, secret: string): Promise<OneTimeLink | null> {
  return tx.oneTimeLink.findFirst({
    where: { hash: hashToken(secret), purpose, usedAt: null, expiresAt: { gt: new Date() } },
  });
}

export async function requireLink(tx: Queryable, purpose: LinkPurpose, secret: string): Promise<OneTimeLink> {
  const link = await findLink(tx, purpose, secret);
  if (link !== null) return link;
  throw new ArgusError("not_found", `This link has expired or has been used. ${KINDS[purpose].advice}`);
}

/** Call it inside `changePeople`, whose lock makes the use a single one. */
export async function spendLink(tx: Queryable, purpose: LinkPurpose, secret: string): Promise<OneTimeLink> {
  const { id } = await requireLink(tx, purpose, secret);
  return tx.oneTimeLink.update({ where: { id }, data: { usedAt: new Date() } });
}
