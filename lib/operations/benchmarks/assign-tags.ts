import { z } from "zod";
import { invalidField } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { label, parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { LIMITS } from "@/lib/packs/limits";
import { findCurrentSplit } from "./find-benchmark";
import { listSplitTags, type SplitTags } from "./list-split-tags";
import { loadProblems } from "./load-questions";
import { lockBenchmark } from "./lock-benchmark";

export const tagAssignmentSchema = z.strictObject({
  tags: z
    .record(z.string(), z.array(label(LIMITS.idLength)).max(50, "must be at most 50 tags"))
    .describe("By subquestion id. Those left out keep their tags."),
});

/** Later imports leave the tags of these subquestions alone. */
export async function assignTags(
  ctx: Context,
  slug: string,
  split: string,
  input: unknown,
): Promise<SplitTags> {
  requireMaintainer(ctx.actor);
  await ctx.db.$transaction(async (tx) => {
    await lockBenchmark(tx, slug);
    const { id: splitId, benchmarkId, questionSet } = await findCurrentSplit(tx, slug, split);
    const { tags } = parseInput(tagAssignmentSchema, input);
    const problems = await loadProblems(tx, questionSet.id);
    const known = new Set(problems.flatMap(({ subquestions }) => subquestions.map(({ id }) => id)));
    const subIds = Object.keys(tags);
    const stranger = subIds.find((id) => !known.has(id));
    if (stranger !== undefined) throw invalidField(`tags.${stranger}`, "is not a subquestion of this split");
    if (subIds.length === 0) return;

    await tx.subquestionTags.deleteMany({ where: { splitId, subId: { in: subIds } } });
    await tx.subquestionTags.createMany({
      data: Object.entries(tags).map(([subId, own]) => ({
        splitId,
        subId,
        tags: [...new Set(own)],
        edited: true,
      })),
    });
    await audit(tx, ctx.actor, "benchmark.assign_tags", benchmarkId, { split, tags });
  });
  return listSplitTags(ctx, slug, split);
}
