import { audit } from "@/lib/operations/audit";
import type { Actor } from "@/lib/operations/context";
import type { Queryable } from "@/lib/platform/database";
import { hashToken, randomToken } from "@/lib/platform/secrets";

/** The prefix lets people and secret scanners recognise a token. */
const TOKEN_PREFIX = "argus_";

/** Stores the hash of a new API token. The token itself exists only in what this returns. */
export async function mintToken(
  tx: Queryable,
  actor: Actor,
  holder: { userId: string; organizationId: string; name: string },
): Promise<{ id: string; token: string }> {
  const token = TOKEN_PREFIX + randomToken();
  const { id } = await tx.apiToken.create({
    data: { ...holder, hash: hashToken(token), hint: token.slice(-4) },
  });
  await audit(tx, actor, "token.create", id, {
    name: holder.name,
    user: holder.userId,
    organization: holder.organizationId,
  });
  return { id, token };
}
