import { z } from "zod";
import { notFound } from "@/lib/core/argus-error";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { isMaintainer, requireMember } from "@/lib/operations/permissions";
import { type UserSummary, USER_DETAILS, summarizeUser } from "./summaries";

export interface TokenSummary {
  id: string;
  name: string;
  hint: string;
  organization: string;
  created_at: Date;
  last_used_at: Date | null;
}

export interface UserDetails extends UserSummary {
  tokens: TokenSummary[];
}

/** For the user or a maintainer. */
export async function getUser(ctx: Context, id: string): Promise<UserDetails> {
  if (!isMaintainer(ctx.actor) && requireMember(ctx.actor).userId !== id) throw notFound("user");
  parseInput(z.string(), id);
  const user = await ctx.db.user.findUnique({
    where: { id },
    include: {
      ...USER_DETAILS,
      tokens: { where: { revokedAt: null }, include: { organization: true }, orderBy: { id: "desc" } },
    },
  });
  if (user === null) throw notFound("user");
  const tokens = user.tokens.map((token) => ({
    id: token.id,
    name: token.name,
    hint: token.hint,
    organization: token.organization.name,
    created_at: token.createdAt,
    last_used_at: token.lastUsedAt,
  }));
  return { ...summarizeUser(user), tokens };
}
