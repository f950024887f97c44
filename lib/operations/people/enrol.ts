import { invalidField } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Actor } from "@/lib/operations/context";
import type { Queryable } from "@/lib/platform/database";
import type { Organization, User } from "@/lib/platform/generated/client";
import { organizationSlug } from "./organization-slug";

/** The steps that make users, organisations and memberships. Call them inside `changePeople`. */

/** For the audit row of something that a person does before they have a session. It grants nothing. */
export function actingAs(user: User): Actor {
  return { kind: "member", userId: user.id, email: user.email, role: user.role, organizationId: "" };
}

export async function addUser(
  tx: Queryable,
  data: { email: string; name: string; passwordHash?: string },
): Promise<User> {
  if (await tx.user.findUnique({ where: { email: data.email } })) {
    throw invalidField("email", "already has an account; sign in, or ask a maintainer for a reset link");
  }
  return tx.user.create({ data });
}

export async function addMember(tx: Queryable, user: User, organizationId: string): Promise<void> {
  const { count } = await tx.membership.createMany({
    data: [{ userId: user.id, organizationId }],
    skipDuplicates: true,
  });
  if (count > 0) await audit(tx, actingAs(user), "organization.join", organizationId, { user: user.id });
}

/** Refuses a name that reads as that of any organisation but `ownId`. */
export async function freeSlug(tx: Queryable, name: string, ownId?: string): Promise<string> {
  const slug = organizationSlug(name);
  const holder = await tx.organization.findUnique({ where: { slug } });
  if (holder === null || holder.id === ownId) return slug;
  throw invalidField(
    "organization",
    "already exists; ask one of its members for an invitation link, or choose another name",
  );
}

export async function foundOrganization(
  tx: Queryable,
  actor: Actor,
  userId: string,
  name: string,
): Promise<Organization> {
  const slug = await freeSlug(tx, name);
  const organization = await tx.organization.create({
    data: { name, slug, memberships: { create: { userId } } },
  });
  await audit(tx, actor, "organization.create", organization.id, { name, user: userId });
  return organization;
}

/** Everybody acts for some organisation, so a user who would have none gets one of their own. */
export async function foundPersonalOrganization(
  tx: Queryable,
  actor: Actor,
  user: User,
): Promise<Organization> {
  for (let number = 1; ; number++) {
    const name = `${[...user.name].slice(0, 30).join("")} (personal${number === 1 ? "" : ` ${number}`})`;
    const taken = await tx.organization.count({ where: { slug: organizationSlug(name) } });
    if (taken === 0) return foundOrganization(tx, actor, user.id, name);
  }
}
