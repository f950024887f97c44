import { z } from "zod";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMember } from "@/lib/operations/permissions";
import { limitSignUps } from "./attempt-limits";
import type { SessionClaims } from "./authenticate-session";
import { changePeople } from "./change-people";
import { foundOrganization } from "./enrol";
import { organizationField } from "./fields";

const createOrganizationSchema = z.strictObject({ organization: organizationField });

/** Returns the claims for a session that acts for the new organisation. */
export async function createOrganization(
  ctx: Context,
  address: string,
  input: unknown,
): Promise<SessionClaims> {
  const { userId } = requireMember(ctx.actor);
  const { organization } = parseInput(createOrganizationSchema, input);
  await limitSignUps(ctx, address);
  return changePeople(ctx, async (tx) => {
    const { id } = await foundOrganization(tx, ctx.actor, userId, organization);
    const user = await tx.user.findUniqueOrThrow({ where: { id: userId } });
    return { userId, epoch: user.sessionEpoch, organizationId: id };
  });
}
