import { ArgusError, notFound } from "@/lib/core/argus-error";
import { needsAJudge } from "@/lib/operations/benchmarks/count-questions";
import { currentGrading } from "@/lib/operations/benchmarks/current-grading";
import type { Queryable } from "@/lib/platform/database";
import type { Benchmark, Prisma } from "@/lib/platform/generated/client";
import { loadGrading, type LoadedGrading } from "./load-grading";

export async function findBenchmark(db: Queryable, slug: string): Promise<Benchmark> {
  const benchmark = await db.benchmark.findUnique({ where: { slug } });
  if (benchmark === null) throw notFound("benchmark");
  return benchmark;
}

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
  const split = await db.split.findFirst({
    where: { name, benchmark: { slug } },
    include: { benchmark: true, currentQuestionSet: true },
  });
  if (!split?.currentQuestionSet) throw notFound("benchmark or split");
  if (id !== undefined) {
    if ((await db.grading.count({ where: { id, ...gradingsOf({ id: split.id }) } })) === 0)
      throw notFound("grading");
    return loadGrading(db, id);
  }
  if (split.currentQuestionSet.currentAnswerKeyId === null)
    throw new ArgusError("conflict", "The split has no rubrics. Import them first.");
  if (needsAJudge(split.currentQuestionSet) && split.benchmark.judgeRevisionIds.length === 0)
    throw new ArgusError("conflict", "The benchmark has no judge yet. Set one first.");
  return loadGrading(db, (await currentGrading(db, split.currentQuestionSet.id)).id);
}
