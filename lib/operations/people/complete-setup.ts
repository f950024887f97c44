import { ArgusError, invalidField } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import type { Queryable } from "@/lib/platform/database";
import type { Organization } from "@/lib/platform/generated/client";
import { hashPassword, verifyPassword } from "@/lib/platform/passwords";
import type { SessionClaims } from "./authenticate-session";
import { CAN_SIGN_IN, changePeople, maintainerCanSignIn } from "./change-people";
import { actingAs, addMember } from "./enrol";
import { ensureOrganization } from "./ensure-organization";
import { nameFromEmail } from "./fields";
import { requireLink, spendLink } from "./one-time-links";
import { signUpSchema } from "./sign-up";

/** A member of an organisation can repoint its endpoints, and a maintainer's include the judge. */
async function refuseSharedOrganization(
  tx: Queryable,
  organization: Organization,
  email: string,
): Promise<void> {
  const strangers = await tx.user.count({
    where: {
      ...CAN_SIGN_IN,
      email: { not: email },
      memberships: { some: { organizationId: organization.id } },
    },
  });
  if (strangers > 0)
    throw invalidField("organization", "belongs to somebody who has signed up; choose another name");
  if (organization.suspendedAt !== null) throw invalidField("organization", "is suspended");
}

/** Makes the first maintainer. It may be a user whom the `token` command made, or one whose password is given. */
export async function completeSetup(ctx: Context, secret: string, input: unknown): Promise<SessionClaims> {
  await requireLink(ctx.db, "setup", secret);
  const { name, email, password, organization: organizationName } = parseInput(signUpSchema, input);
  const passwordHash = await hashPassword(password);
  return changePeople(ctx, async (tx) => {
    await spendLink(tx, "setup", secret);
    if (await maintainerCanSignIn(tx))
      throw new ArgusError("conflict", "This site has a maintainer already. Sign in.");
    const existing = await tx.user.findFirst({ where: { email, ...CAN_SIGN_IN } });
    if (existing !== null && !(await verifyPassword(password, existing.passwordHash))) {
      throw invalidField("email", "already has an account; give its password, or use another address");
    }
    const organization = await ensureOrganization(tx, organizationName);
    await refuseSharedOrganization(tx, organization, email);
    const user = await tx.user.upsert({
      where: { email },
      create: { email, name: name ?? nameFromEmail(email), passwordHash, role: "maintainer" },
      update: { name, passwordHash, role: "maintainer", suspendedAt: null },
    });
    await addMember(tx, user, organization.id);
    await tx.oneTimeLink.deleteMany({ where: { purpose: "setup" } });
    await audit(tx, actingAs(user), "site.set_up", user.id);
    return { userId: user.id, epoch: user.sessionEpoch, organizationId: organization.id };
  });
}
