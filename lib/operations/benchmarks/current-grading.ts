import { contentHash } from "@/lib/core/content-hash";
import { JUDGE_PROMPT_VERSION } from "@/lib/core/judging/judge-prompt";
import { required } from "@/lib/core/required";
import type { Queryable } from "@/lib/platform/database";
import type { Grading } from "@/lib/platform/generated/client";

/** The grading that a run on these questions would get now. The same set-up always gives the same row. */
export async function currentGrading(tx: Queryable, questionSetId: string): Promise<Grading> {
  const { currentAnswerKeyId, split } = await tx.questionSet.findUniqueOrThrow({
    where: { id: questionSetId },
    select: {
      currentAnswerKeyId: true,
      split: { select: { benchmark: { select: { judgeRevisionIds: true } } } },
    },
  });
  const grading = {
    answerKeyId: required(currentAnswerKeyId, "answer key"),
    judgeRevisionIds: split.benchmark.judgeRevisionIds.toSorted(),
    promptVersion: JUDGE_PROMPT_VERSION,
  };
  const hash = contentHash(grading);
  await tx.grading.createMany({ data: [{ hash, ...grading }], skipDuplicates: true });
  return tx.grading.findUniqueOrThrow({ where: { hash } });
}
