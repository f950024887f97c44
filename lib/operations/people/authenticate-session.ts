import { z } from "zod";
import type { Member, Site } from "@/lib/operations/context";

/** All that a session cookie holds. Roles and suspensions are not in it, so they cannot go stale. */
export const sessionClaimsSchema = z.object({
  userId: z.string(),
  epoch: z.number(),
  /** The organisation that the user chose to act for; their latest when absent or no longer theirs. */
  organizationId: z.string().optional(),
});
export type SessionClaims = z.infer<typeof sessionClaimsSchema>;

export interface Viewer {
  member: Member;
  name: string;
  organizationName: string;
}

/** Null once the user is suspended or signed out everywhere, or all their organisations are suspended. */
export async function authenticateSession(site: Site, claims: SessionClaims): Promise<Viewer | null> {
  const { rows } = await site.pool.query<Omit<Member, "kind"> & Omit<Viewer, "member">>(
    `SELECT m."userId", m."organizationId", u.email, u.role, u.name, o.name AS "organizationName"
     FROM "User" u
     JOIN "Membership" m ON m."userId" = u.id
     JOIN "Organization" o ON o.id = m."organizationId"
     WHERE u.id = $1 AND u."sessionEpoch" = $2 AND u."suspendedAt" IS NULL AND o."suspendedAt" IS NULL
     ORDER BY o.id = $3 DESC, m."createdAt" DESC
     LIMIT 1`,
    [claims.userId, claims.epoch, claims.organizationId ?? ""],
  );
  if (rows[0] === undefined) return null;
  const { name, organizationName, ...member } = rows[0];
  return { member: { kind: "member", ...member }, name, organizationName };
}
