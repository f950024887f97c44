import { ArgusError } from "@/lib/core/argus-error";
import type { Site } from "@/lib/operations/context";
import type { User } from "@/lib/platform/generated/client";
import { authenticateSession, type SessionClaims } from "./authenticate-session";

/** The claims for a user who has just proved who they are, unless they are suspended. */
export async function openSession(site: Site, user: User): Promise<SessionClaims> {
  const claims = { userId: user.id, epoch: user.sessionEpoch };
  const viewer = await authenticateSession(site, claims);
  if (viewer !== null) return { ...claims, organizationId: viewer.member.organizationId };
  const who = user.suspendedAt === null ? "Your organisation" : "This account";
  throw new ArgusError("forbidden", `${who} is suspended. Ask a maintainer of this site.`);
}
