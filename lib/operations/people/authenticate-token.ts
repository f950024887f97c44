import type { Member, Site } from "@/lib/operations/context";
import { hashToken } from "@/lib/platform/secrets";

/** A busy token would otherwise cost a write on every request. */
const LAST_USED_PRECISION_MS = 60_000;

/** Nothing is cached, so that revoking, suspending and changing a role act on the next request. */
export async function authenticateToken(site: Site, token: string): Promise<Member | null> {
  const { rows } = await site.pool.query<Omit<Member, "kind"> & { id: string; lastUsedAt: Date | null }>(
    `SELECT t.id, t."lastUsedAt", t."userId", t."organizationId", u.email, u.role
     FROM "ApiToken" t
     JOIN "Membership" USING ("userId", "organizationId")
     JOIN "User" u ON u.id = t."userId"
     JOIN "Organization" o ON o.id = t."organizationId"
     WHERE t.hash = $1 AND t."revokedAt" IS NULL AND u."suspendedAt" IS NULL AND o."suspendedAt" IS NULL`,
    [hashToken(token)],
  );
  if (rows[0] === undefined) return null;
  const { id, lastUsedAt, ...member } = rows[0];
  if (lastUsedAt === null || Date.now() - lastUsedAt.getTime() > LAST_USED_PRECISION_MS) {
    await site.db.apiToken.update({ where: { id }, data: { lastUsedAt: new Date() } });
  }
  return { kind: "member", ...member };
}
