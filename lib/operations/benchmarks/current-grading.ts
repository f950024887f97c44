import { contentHash } from "@/lib/core/content-hash";
import { JUDGE_PROMPT_VERSION } from "@/lib/core/judging/judge-prompt";
import { required } from "@/lib/core/required";
import type { Queryable } from "@/lib/platform/database";
import type { Grading } from "@/lib/platform/generated/client";
import { needsAJudge, type QuestionCounts } from "./count-questions";

/** In a grading's order. Where every item is keyed there is none, so that a change of judge starts no new board. */
export function judgesFor(
  counts: Pick<QuestionCounts, "subquestionCount" | "keyedCount">,
  benchmark: { judgeRevisionIds: string[] },
): string[] {
  return needsAJudge(counts) ? benchmark.judgeRevisionIds.toSorted() : [];
}

/** The grading that a run on these questions would get now. The same set-up always gives the same row. */
export async function currentGrading(tx: Queryable, questionSetId: string): Promise<Grading> {
  const { currentAnswerKeyId, split, ...counts } = await tx.questionSet.findUniqueOrThrow({
    where: { id: questionSetId },
    select: {
      currentAnswerKeyId: true,
      subquestionCount: true,
      keyedCount: true,
      split: { select: { benchmark: { select: { judgeRevisionIds: true } } } },
    },
  });
  const grading = {
    answerKeyId: required(currentAnswerKeyId, "answer key"),
    judgeRevisionIds: judgesFor(counts, split.benchmark),
    promptVersion: JUDGE_PROMPT_VERSION,
  };
  const hash = contentHash(grading);
  await tx.grading.createMany({ data: [{ hash, ...grading }], skipDuplicates: true });
  return tx.grading.findUniqueOrThrow({ where: { hash } });
}
