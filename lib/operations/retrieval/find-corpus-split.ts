import { ArgusError, notFound } from "@/lib/core/argus-error";
import { findCurrentSplit, type CurrentSplit } from "@/lib/operations/benchmarks/find-benchmark";
import type { Actor } from "@/lib/operations/context";
import { seesSplit } from "@/lib/operations/permissions";
import type { Queryable } from "@/lib/platform/database";

export interface SplitName {
  slug: string;
  split: string;
}

/** A split of a retrieval benchmark that the actor may know of. */
export async function findCorpusSplit(db: Queryable, actor: Actor, name: SplitName): Promise<CurrentSplit> {
  const split = await findCurrentSplit(db, name.slug, name.split);
  if (!seesSplit(actor, split)) throw notFound("benchmark or split");
  if (split.benchmark.kind !== "retrieval")
    throw new ArgusError("not_found", "This is not a retrieval benchmark.");
  return split;
}
