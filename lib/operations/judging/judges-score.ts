import { itemScore } from "@/lib/core/judging/item-score";
import type { Grading } from "@/lib/platform/generated/client";

/** The panel's median, whatever a person has ruled since. Null until every judge has spoken. */
export function judgesScore(
  grading: Pick<Grading, "judgeRevisionIds">,
  verdicts: { score: number }[],
): number | null {
  const verdictScores = verdicts.map(({ score }) => score);
  return itemScore({ judged: true, verdictScores, judges: grading.judgeRevisionIds.length, ruling: null });
}
