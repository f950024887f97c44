import { z } from "zod";
import { ArgusError } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { limitSignUps } from "./attempt-limits";
import type { SessionClaims } from "./authenticate-session";
import { changePeople } from "./change-people";
import { actingAs, foundPersonalOrganization } from "./enrol";
import { emailField, nameField, nameFromEmail } from "./fields";
import { openSession } from "./open-session";

const identitySchema = z.object({
  /** `github`, or an OIDC issuer's URL: a subject means nothing at another issuer. */
  provider: z.string(),
  subject: z.string().min(1).max(255),
  email: emailField.nullable().catch(null),
  name: nameField.nullable().catch(null),
});

/**
 * For an identity that its provider has just vouched for. A new one is connected to the member who is
 * signed in, or else gets a new account. It never reaches an account by email: ours are unverified, so
 * the account might be a stranger's, lying in wait.
 */
export async function signInWithIdentity(
  ctx: Context,
  address: string,
  input: unknown,
): Promise<SessionClaims> {
  const { provider, subject, email, name } = parseInput(identitySchema, input);
  const { actor } = ctx;
  const where = { identities: { some: { provider, subject } } };
  if (actor.kind !== "member" && (await ctx.db.user.count({ where })) === 0) await limitSignUps(ctx, address);

  const user = await changePeople(ctx, async (tx) => {
    const known = await tx.user.findFirst({ where });
    if (actor.kind === "member") {
      if (known?.id === actor.userId) return known;
      if (known !== null) throw new ArgusError("conflict", "That identity belongs to another account.");
      await audit(tx, actor, "user.connect_identity", actor.userId, { provider });
      return tx.user.update({
        where: { id: actor.userId },
        data: { identities: { create: { provider, subject } } },
      });
    }
    if (known !== null) return known;
    if (email === null) throw new ArgusError("invalid", "The provider gave no email address.");
    if (await tx.user.findUnique({ where: { email } })) {
      throw new ArgusError("conflict", "An account with that email exists. Sign in to it, then connect.");
    }
    const created = await tx.user.create({
      data: { email, name: name ?? nameFromEmail(email), identities: { create: { provider, subject } } },
    });
    await foundPersonalOrganization(tx, actingAs(created), created);
    await audit(tx, actingAs(created), "user.create", created.id, { role: created.role, provider });
    return created;
  });
  const claims = await openSession(ctx, user);
  return actor.kind === "member" ? { ...claims, organizationId: actor.organizationId } : claims;
}
