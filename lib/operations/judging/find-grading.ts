import { ArgusError, notFound } from "@/lib/core/argus-error";
import { needsAJudge } from "@/lib/operations/benchmarks/count-questions";
import { currentGrading } from "@/lib/operations/benchmarks/current-grading";
import { findCurrentSplit } from "@/lib/operations/benchmarks/find-benchmark";
import type { Queryable } from "@/lib/platform/database";
import type { Prisma } from "@/lib/platform/generated/client";
import { loadGrading, type LoadedGrading } from "./load-grading";

export function gradingsOf(split: Prisma.SplitWhereInput): Prisma.GradingWhereInput {
  return { answerKey: { questionSet: { split } } };
}

/** The grading that a split's new runs get, or an earlier one of the split by its id. It checks no permission. */
export async function findGrading(
  db: Queryable,
  slug: string,
  name: string,
  id?: string,
): Promise<LoadedGrading> {
  const split = await findCurrentSplit(db, slug, name);
  if (id !== undefined) {
    if ((await db.grading.count({ where: { id, ...gradingsOf({ id: split.id }) } })) === 0)
      throw notFound("grading");
    return loadGrading(db, id);
  }
  if (split.questionSet.currentAnswerKeyId === null)
    throw new ArgusError("conflict", "The split has no rubrics. Import them first.");
  if (needsAJudge(split.questionSet) && split.benchmark.judgeRevisionIds.length === 0)
    throw new ArgusError("conflict", "The benchmark has no judge yet. Set one first.");
  return loadGrading(db, (await currentGrading(db, split.questionSet.id)).id);
}
