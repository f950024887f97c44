import { z } from "zod";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { label, parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { LIMITS } from "@/lib/packs/limits";
import { findBenchmark } from "./find-benchmark";
import { listTags, type TagList } from "./list-tags";
import { lockBenchmark } from "./lock-benchmark";

export const tagNamesSchema = z.strictObject({
  names: z
    .record(label(LIMITS.idLength), label(100).nullable())
    .describe("By tag. Null removes a name, and tags left out keep theirs."),
});

export async function nameTags(ctx: Context, slug: string, input: unknown): Promise<TagList> {
  requireMaintainer(ctx.actor);
  await ctx.db.$transaction(async (tx) => {
    await lockBenchmark(tx, slug);
    const { id: benchmarkId } = await findBenchmark(tx, slug);
    const { names } = parseInput(tagNamesSchema, input);
    if (Object.keys(names).length === 0) return;
    await tx.tagName.deleteMany({ where: { benchmarkId, tag: { in: Object.keys(names) } } });
    await tx.tagName.createMany({
      data: Object.entries(names).flatMap(([tag, name]) => (name === null ? [] : { benchmarkId, tag, name })),
    });
    await audit(tx, ctx.actor, "benchmark.name_tags", benchmarkId, { names });
  });
  return listTags(ctx, slug);
}
