import { sumMarks } from "@/lib/core/marks";
import { undescribedFigures, visibleFigures, type Problem } from "@/lib/core/problem";
import type { PackDocument } from "@/lib/packs/pack";

export interface QuestionCounts {
  problemCount: number;
  subquestionCount: number;
  keyedCount: number;
  marks: number;
  figureCount: number;
  missingImages: number;
  missingDescriptions: number;
}

/** The totals that a version of the questions is stored with. Its figures are the model-visible ones, a corpus's too. */
export function countQuestions(problems: Problem[], documents: PackDocument[] = []): QuestionCounts {
  const subquestions = problems.flatMap((problem) => problem.subquestions);
  const figures = problems.flatMap(visibleFigures);
  const images = [...figures, ...documents.filter(({ text }) => text === null)];
  return {
    problemCount: problems.length,
    subquestionCount: subquestions.length,
    keyedCount: subquestions.filter(({ answerForm }) => answerForm !== undefined).length,
    marks: sumMarks(subquestions.map(({ fullMark }) => fullMark)),
    figureCount: images.length,
    missingImages: images.filter(({ image }) => image === null).length,
    missingDescriptions: problems.flatMap(undescribedFigures).length,
  };
}

export function needsAJudge(counts: Pick<QuestionCounts, "subquestionCount" | "keyedCount">): boolean {
  return counts.keyedCount < counts.subquestionCount;
}
