import { z } from "zod";
import { notFound } from "@/lib/core/argus-error";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { isMaintainer, requireMember } from "@/lib/operations/permissions";
import { USER_DETAILS, summarizeUser, userSummarySchema } from "./summaries";

const tokenSummarySchema = z.object({
  id: z.string(),
  name: z.string(),
  hint: z.string().describe("Its last characters"),
  organization: z.string(),
  created_at: z.iso.datetime(),
  last_used_at: z.iso.datetime().nullable(),
});
export type TokenSummary = z.infer<typeof tokenSummarySchema>;

export const userDetailsSchema = userSummarySchema.extend({ tokens: z.array(tokenSummarySchema) });
export type UserDetails = z.infer<typeof userDetailsSchema>;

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
    created_at: token.createdAt.toISOString(),
    last_used_at: token.lastUsedAt?.toISOString() ?? null,
  }));
  return { ...summarizeUser(user), tokens };
}
