import { required } from "@/lib/core/required";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { hashPassword } from "@/lib/platform/passwords";
import { limitSignUps } from "./attempt-limits";
import type { SessionClaims } from "./authenticate-session";
import { changePeople } from "./change-people";
import { actingAs, addMember, addUser } from "./enrol";
import { nameFromEmail } from "./fields";
import { requireLink, spendLink } from "./one-time-links";
import { signUpSchema } from "./sign-up";

const invitedSignUpSchema = signUpSchema.omit({ organization: true });

export async function signUpInvited(
  ctx: Context,
  address: string,
  secret: string,
  input: unknown,
): Promise<SessionClaims> {
  await requireLink(ctx.db, "invitation", secret);
  const { name, email, password } = parseInput(invitedSignUpSchema, input);
  await limitSignUps(ctx, address);
  const passwordHash = await hashPassword(password);
  return changePeople(ctx, async (tx) => {
    const organizationId = required((await spendLink(tx, "invitation", secret)).subjectId, "organisation");
    const user = await addUser(tx, { email, name: name ?? nameFromEmail(email), passwordHash });
    await audit(tx, actingAs(user), "user.create", user.id, { role: user.role });
    await addMember(tx, user, organizationId);
    return { userId: user.id, epoch: user.sessionEpoch, organizationId };
  });
}
