import { z } from "zod";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { hashPassword } from "@/lib/platform/passwords";
import { limitSignUps } from "./attempt-limits";
import type { SessionClaims } from "./authenticate-session";
import { changePeople } from "./change-people";
import { actingAs, addUser, foundOrganization } from "./enrol";
import { emailField, nameField, nameFromEmail, organizationField, passwordField } from "./fields";

export const signUpSchema = z.strictObject({
  name: nameField.optional(),
  email: emailField,
  password: passwordField,
  organization: organizationField,
});

/** Makes a vendor and a new organisation. An existing one is joined only by invitation. */
export async function signUp(ctx: Context, address: string, input: unknown): Promise<SessionClaims> {
  const { name, email, password, organization } = parseInput(signUpSchema, input);
  await limitSignUps(ctx, address);
  const passwordHash = await hashPassword(password);
  return changePeople(ctx, async (tx) => {
    const user = await addUser(tx, { email, name: name ?? nameFromEmail(email), passwordHash });
    const { id } = await foundOrganization(tx, actingAs(user), user.id, organization);
    await audit(tx, actingAs(user), "user.create", user.id, { role: user.role });
    return { userId: user.id, epoch: user.sessionEpoch, organizationId: id };
  });
}
