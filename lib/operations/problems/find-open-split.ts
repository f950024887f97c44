import { ArgusError } from "@/lib/core/argus-error";
import type { Context } from "@/lib/operations/context";
import { seesContent } from "@/lib/operations/permissions";
import type { QuestionSet } from "@/lib/platform/generated/client";
import type { SplitHeading } from "./problem-view";

export interface OpenSplit {
  heading: SplitHeading;
  benchmarkId: string;
  questionSet: QuestionSet;
}

/** A split whose problems the actor may see: the one named, or else the first, public ones before others. */
export async function findOpenSplit({ db, actor }: Context, slug: string, name?: string): Promise<OpenSplit> {
  const splits = await db.split.findMany({
    where: { benchmark: { slug }, currentQuestionSetId: { not: null } },
    include: { benchmark: true, currentQuestionSet: true },
    orderBy: [{ visibility: "asc" }, { name: "asc" }],
  });
  const open = splits.filter((split) => seesContent(actor, split));
  const split = open.find((each) => each.name === (name ?? each.name));
  if (!split?.currentQuestionSet)
    throw new ArgusError("not_found", "No such benchmark, or no such public split.");
  return {
    heading: {
      benchmark: slug,
      benchmark_title: split.benchmark.title,
      example: split.benchmark.example,
      split: split.name,
      visibility: split.visibility,
      version: split.currentQuestionSet.version,
      splits: open.map((each) => each.name),
    },
    benchmarkId: split.benchmarkId,
    questionSet: split.currentQuestionSet,
  };
}
