import { z } from "zod";
import { ArgusError } from "@/lib/core/argus-error";
import type { Context } from "@/lib/operations/context";
import { label, parseInput } from "@/lib/operations/parse-input";
import { requireMember } from "@/lib/operations/permissions";
import { changePeople } from "./change-people";
import { mintToken } from "./mint-token";

const MAX_TOKENS = 100;

const createTokenSchema = z.strictObject({ name: label(80) });

/** The token acts as the member, for the organisation that they are acting for now. */
export async function createToken(ctx: Context, input: unknown): Promise<{ id: string; token: string }> {
  const { userId, organizationId } = requireMember(ctx.actor);
  const { name } = parseInput(createTokenSchema, input);
  return changePeople(ctx, async (tx) => {
    if ((await tx.apiToken.count({ where: { userId, revokedAt: null } })) >= MAX_TOKENS) {
      throw new ArgusError("conflict", `You have ${MAX_TOKENS} tokens. Revoke one first.`);
    }
    return mintToken(tx, ctx.actor, { userId, organizationId, name });
  });
}
