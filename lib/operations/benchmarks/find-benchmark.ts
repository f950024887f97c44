import { notFound } from "@/lib/core/argus-error";
import type { Queryable } from "@/lib/platform/database";
import type { Benchmark, QuestionSet, Split } from "@/lib/platform/generated/client";

/** These check no permission: their callers do. */

export async function findBenchmark(db: Queryable, slug: string): Promise<Benchmark> {
  const benchmark = await db.benchmark.findUnique({ where: { slug } });
  if (benchmark === null) throw notFound("benchmark");
  return benchmark;
}

export interface CurrentSplit extends Split {
  benchmark: Benchmark;
  questionSet: QuestionSet;
}

export async function findCurrentSplit(db: Queryable, slug: string, name: string): Promise<CurrentSplit> {
  const found = await db.split.findFirst({
    where: { name, benchmark: { slug } },
    include: { benchmark: true, currentQuestionSet: true },
  });
  if (!found?.currentQuestionSet) throw notFound("benchmark or split");
  const { currentQuestionSet: questionSet, ...split } = found;
  return { ...split, questionSet };
}
