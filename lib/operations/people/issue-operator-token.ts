import { z } from "zod";
import { ArgusError } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireOperator } from "@/lib/operations/permissions";
import type { Queryable } from "@/lib/platform/database";
import type { User } from "@/lib/platform/generated/client";
import { CAN_SIGN_IN, changePeople } from "./change-people";
import { ensureOrganization } from "./ensure-organization";
import { emailField, nameFromEmail, organizationField, roleField } from "./fields";
import { mintToken } from "./mint-token";

const operatorTokenSchema = z.strictObject({
  email: emailField,
  role: roleField,
  org: organizationField,
});

/** Nobody has proved that they own their email, so an account that signs in is never promoted by its address. */
async function settleRole(ctx: Context, tx: Queryable, user: User, role: User["role"], signsIn: boolean) {
  if (user.role === role) return;
  if (role === "vendor") {
    throw new ArgusError(
      "conflict",
      `${user.email} is a maintainer, and its token would be a maintainer's. Use another address for a vendor.`,
    );
  }
  if (signsIn) {
    throw new ArgusError(
      "conflict",
      `Somebody has signed up as ${user.email}, and emails are not verified. Use another address, or check ` +
        `who it is and change the role at ${ctx.settings.publicUrl}/admin/people.`,
    );
  }
  await tx.user.update({ where: { id: user.id }, data: { role } });
  await audit(tx, ctx.actor, "user.set_role", user.id, { role });
}

/** Makes the user and the organisation if they are new. Show the warnings to the operator. */
export async function issueOperatorToken(
  ctx: Context,
  input: unknown,
): Promise<{ token: string; warnings: string[] }> {
  requireOperator(ctx.actor);
  const { email, role, org } = parseInput(operatorTokenSchema, input);
  return changePeople(ctx, async (tx) => {
    const organization = await ensureOrganization(tx, org);
    let user = await tx.user.findUnique({ where: { email } });
    if (user === null) {
      user = await tx.user.create({ data: { email, role, name: nameFromEmail(email) } });
      await audit(tx, ctx.actor, "user.create", user.id, { role });
    }
    if (user.suspendedAt !== null) throw new ArgusError("conflict", `${email} is suspended.`);
    if (organization.suspendedAt !== null)
      throw new ArgusError("conflict", `${organization.name} is suspended.`);
    const signsIn = (await tx.user.count({ where: { id: user.id, ...CAN_SIGN_IN } })) > 0;
    await settleRole(ctx, tx, user, role, signsIn);

    const holder = { userId: user.id, organizationId: organization.id };
    const warnings: string[] = [];
    if ((await tx.membership.createMany({ data: [holder], skipDuplicates: true })).count > 0) {
      await audit(tx, ctx.actor, "organization.join", organization.id, { user: user.id });
      if (signsIn && role === "vendor") {
        warnings.push(`Whoever signed up as ${email} is now a member of ${organization.name}.`);
      }
      const vendors = await tx.user.findMany({
        where: {
          ...CAN_SIGN_IN,
          id: { not: user.id },
          role: "vendor",
          memberships: { some: { organizationId: organization.id } },
        },
      });
      if (vendors.length > 0) {
        const emails = vendors.map((vendor) => vendor.email).join(", ");
        warnings.push(
          `${organization.name} already exists. Its endpoints and runs are shared with ${emails}.`,
        );
      }
    }
    const { token } = await mintToken(tx, ctx.actor, { ...holder, name: "Command line" });
    return { token, warnings };
  });
}
