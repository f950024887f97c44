import { LRUCache } from "lru-cache";
import type { SubquestionKey } from "@/lib/core/answer-key";
import { kindOf } from "@/lib/core/kinds";
import type { Kind } from "@/lib/core/kinds/kind";
import type { Problem, Subquestion } from "@/lib/core/problem";
import { required } from "@/lib/core/required";
import { loadAnswerKey, loadProblems } from "@/lib/operations/benchmarks/load-questions";
import type { Queryable } from "@/lib/platform/database";
import type { EndpointRevision, Grading } from "@/lib/platform/generated/client";

export interface PlacedSubquestion {
  problem: Problem;
  index: number;
  subquestion: Subquestion;
  key: SubquestionKey;
}

/** All that is fixed about a grading. It holds the answer key: never return it to a caller. */
export interface LoadedGrading extends Grading {
  questionSetId: string;
  kind: Kind;
  judges: EndpointRevision[];
  answerKey: ReadonlyMap<string, SubquestionKey>;
  /** By id, in the split's order. */
  subquestions: ReadonlyMap<string, PlacedSubquestion>;
}

const gradings = new LRUCache<string, LoadedGrading>({ max: 24 });

export async function loadGrading(db: Queryable, id: string): Promise<LoadedGrading> {
  const known = gradings.get(id);
  if (known !== undefined) return known;
  const { answerKey: version, ...grading } = await db.grading.findUniqueOrThrow({
    where: { id },
    include: {
      answerKey: {
        select: { questionSet: { select: { id: true, split: { select: { benchmark: true } } } } },
      },
    },
  });
  const { id: questionSetId, split } = version.questionSet;
  const revisions = await db.endpointRevision.findMany({ where: { id: { in: grading.judgeRevisionIds } } });
  const answerKey = await loadAnswerKey(db, grading.answerKeyId);
  const placed = (await loadProblems(db, questionSetId)).flatMap((problem) =>
    problem.subquestions.map((subquestion, index): [string, PlacedSubquestion] => [
      subquestion.id,
      {
        problem,
        index,
        subquestion,
        key: required(answerKey.get(subquestion.id), "answer key of a subquestion"),
      },
    ]),
  );
  const loaded = {
    ...grading,
    questionSetId,
    kind: kindOf(split.benchmark),
    judges: grading.judgeRevisionIds.map((judgeId) =>
      required(
        revisions.find((each) => each.id === judgeId),
        "judge",
      ),
    ),
    answerKey,
    subquestions: new Map(placed),
  };
  gradings.set(id, loaded);
  return loaded;
}

export function subquestionOf(grading: LoadedGrading, subId: string): PlacedSubquestion {
  return required(grading.subquestions.get(subId), "subquestion");
}
