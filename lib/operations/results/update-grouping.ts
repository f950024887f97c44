import { itemGroups, type ItemGroups } from "@/lib/core/scoring/item-groups";
import { loadProblems } from "@/lib/operations/benchmarks/load-questions";
import { loadTags } from "@/lib/operations/problems/load-tags";
import { fromJson, toJson, type Database, type Queryable } from "@/lib/platform/database";
import type { Grouping } from "@/lib/platform/generated/client";
import { splitBasis } from "./basis";

export interface CurrentGrouping {
  basis: string;
  groups: ItemGroups;
}

/** Null until the workers have caught up with the split's tags and visibility. */
export async function findGrouping(
  db: Queryable,
  { id, splitId }: { id: string; splitId: string },
): Promise<CurrentGrouping | null> {
  const basis = await splitBasis(db, splitId);
  const stored = await db.grouping.findFirst({
    where: { questionSetId: id, basis },
    select: { groups: true },
  });
  return stored && { basis, groups: fromJson<ItemGroups>(stored.groups) };
}

async function groupsShown(tx: Queryable, old: Grouping | null): Promise<number[][]> {
  if (old === null) return [];
  const before = fromJson<number[][]>(old.shownBefore);
  const { guarded, positions, tags } = fromJson<ItemGroups>(old.groups);
  const published = await tx.run.count({
    where: { questionSetId: old.questionSetId, publishedAt: { not: null } },
  });
  // While the split was public every item's score was too, so those groups have nothing left to give away.
  if (!guarded || published === 0) return before;
  const all = [...before, ...[...positions, ...tags].map(({ items }) => items)];
  return [...new Map(all.map((items) => [items.join(), items])).values()];
}

/** For workers. One at a time for each version of the questions, so that no group is shown without being remembered. */
export async function updateGrouping(db: Database, questionSetId: string): Promise<CurrentGrouping> {
  return db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`grouping ${questionSetId}`}))`;
    const { splitId } = await tx.questionSet.findUniqueOrThrow({ where: { id: questionSetId } });
    // Read before what it hashes, so that a change made meanwhile leaves the grouping outdated.
    const basis = await splitBasis(tx, splitId);
    const old = await tx.grouping.findUnique({ where: { questionSetId } });
    if (old?.basis === basis) return { basis, groups: fromJson<ItemGroups>(old.groups) };

    const { visibility } = await tx.split.findUniqueOrThrow({ where: { id: splitId } });
    const problems = await loadProblems(tx, questionSetId);
    const tags = await loadTags(tx, splitId);
    const shownBefore = await groupsShown(tx, old);
    const groups = itemGroups({
      problems,
      tags: problems.flatMap(({ subquestions }) => subquestions.map(({ id }) => tags.get(id) ?? [])),
      largeGroupsOnly: visibility !== "public",
      shownBefore,
    });
    const fields = { basis, groups: toJson(groups), shownBefore };
    await tx.grouping.upsert({
      where: { questionSetId },
      create: { questionSetId, ...fields },
      update: fields,
    });
    return { basis, groups };
  });
}
