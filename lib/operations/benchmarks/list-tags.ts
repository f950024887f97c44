import { z } from "zod";
import { NATURAL } from "@/lib/core/scoring/item-groups";
import type { Context } from "@/lib/operations/context";
import { requireMaintainer } from "@/lib/operations/permissions";
import { findBenchmark } from "./find-benchmark";
import { listSplitTags } from "./list-split-tags";

export const tagListSchema = z.object({
  tags: z.array(
    z.object({
      tag: z.string(),
      name: z.string().nullable(),
      subquestions: z.int().describe("In the current version of every split"),
    }),
  ),
});
export type TagList = z.infer<typeof tagListSchema>;

export async function listTags(ctx: Context, slug: string): Promise<TagList> {
  requireMaintainer(ctx.actor);
  const { id: benchmarkId } = await findBenchmark(ctx.db, slug);
  const named = await ctx.db.tagName.findMany({ where: { benchmarkId } });
  const names = new Map(named.map(({ tag, name }) => [tag, name]));
  const counts = new Map(named.map(({ tag }) => [tag, 0]));
  for (const split of await ctx.db.split.findMany({ where: { benchmarkId } })) {
    const { problems } = await listSplitTags(ctx, slug, split.name);
    for (const tag of problems.flatMap(({ subquestions }) => subquestions.flatMap(({ tags }) => tags)))
      counts.set(tag, (counts.get(tag) ?? 0) + 1);
  }
  const tags = [...counts].map(([tag, subquestions]) => ({
    tag,
    name: names.get(tag) ?? null,
    subquestions,
  }));
  return { tags: tags.sort((a, b) => NATURAL.compare(a.tag, b.tag)) };
}
