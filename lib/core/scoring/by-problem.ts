import { sumMarks } from "@/lib/core/marks";
import type { Problem } from "@/lib/core/problem";

/** Adds up values given for each subquestion, in the split's order, and applies each problem's weight. */
export function sumByProblem(problems: Problem[], byItem: readonly number[]): number[] {
  let end = 0;
  const sums = problems.map(({ subquestions, weight }) => {
    const start = end;
    end += subquestions.length;
    const raw = sumMarks(byItem.slice(start, end));
    return weight === undefined ? raw : (weight.marks * raw) / weight.rawMaximum;
  });
  if (end !== byItem.length) throw new Error(`Scores for ${byItem.length} of ${end} subquestions`);
  return sums;
}

export function marksByItem(problems: Problem[]): number[] {
  return problems.flatMap(({ subquestions }) => subquestions.map(({ fullMark }) => fullMark));
}

export function marksByProblem(problems: Problem[]): number[] {
  return problems.map(
    ({ subquestions, weight }) => weight?.marks ?? sumMarks(subquestions.map(({ fullMark }) => fullMark)),
  );
}
