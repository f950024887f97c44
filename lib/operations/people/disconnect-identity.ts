import { z } from "zod";
import { ArgusError, notFound } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMember } from "@/lib/operations/permissions";
import { CAN_SIGN_IN, changePeople } from "./change-people";

const disconnectIdentitySchema = z.strictObject({ provider: z.string() });

export async function disconnectIdentity(ctx: Context, input: unknown): Promise<void> {
  const { userId } = requireMember(ctx.actor);
  const { provider } = parseInput(disconnectIdentitySchema, input);
  await changePeople(ctx, async (tx) => {
    const { count } = await tx.identity.deleteMany({ where: { userId, provider } });
    if (count === 0) throw notFound("connection");
    if ((await tx.user.count({ where: { id: userId, ...CAN_SIGN_IN } })) === 0) {
      throw new ArgusError("conflict", "This is your only way to sign in. Set a password first.");
    }
    await audit(tx, ctx.actor, "user.disconnect_identity", userId, { provider });
  });
}
