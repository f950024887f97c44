import { z } from "zod";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { isMaintainer, requireMember } from "@/lib/operations/permissions";
import { RUN_RELATIONS } from "./find-run";
import { runSummary } from "./run-summary";
import { runSummarySchema } from "./run-view";

export const runQuerySchema = z.object({
  status: runSummarySchema.shape.status.optional(),
  review: runSummarySchema.shape.review.optional(),
  scope: z
    .enum(["own", "all"])
    .optional()
    .describe("A maintainer's list has every organisation's runs unless it is `own`"),
  limit: z.coerce.number().int().min(1).max(1000).default(100),
  cursor: z.string().optional(),
});

export const runListSchema = z.object({
  runs: z.array(runSummarySchema),
  next_cursor: z.string().nullable(),
});

/** Newest first: ids rise with time. */
export async function listRuns(ctx: Context, input: unknown): Promise<z.infer<typeof runListSchema>> {
  const { organizationId } = requireMember(ctx.actor);
  const { status, review, scope, limit, cursor } = parseInput(runQuerySchema, input);
  const maintainer = isMaintainer(ctx.actor);
  const runs = await ctx.db.run.findMany({
    where: {
      status,
      review,
      id: { lt: cursor },
      organizationId: maintainer && scope !== "own" ? undefined : organizationId,
      questionSet: maintainer ? undefined : { split: { visibility: { not: "private" } } },
    },
    include: RUN_RELATIONS,
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  const page = runs.slice(0, limit);
  return { runs: page.map(runSummary), next_cursor: runs.length > limit ? (page.at(-1)?.id ?? null) : null };
}
