import type { Problem } from "@/lib/core/problem";

/** Items stand alone in a pack, so each lists every figure that it needs. A conversation needs each once. */
export function withoutRepeatedFigures(problem: Problem): Problem {
  const seen = new Set<string>();
  return {
    ...problem,
    subquestions: problem.subquestions.map((subquestion) => ({
      ...subquestion,
      figures: subquestion.figures.filter(
        ({ image, file }) => !seen.has(image ?? file) && seen.add(image ?? file),
      ),
    })),
  };
}
