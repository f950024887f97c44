import type { Problem } from "@/lib/core/problem";
import type { Sample } from "@/lib/core/statistics/bootstrap";
import { marksByProblem } from "./by-problem";

/**
 * How a split's problems make a score: pooled, or, where they belong to contests, as the mean of the contests'
 * percentages. Every interval, difference and rank starts from here, so that all agree with the score.
 */
export function sampleOf(problems: Problem[], seed: string): Sample {
  return { marks: marksByProblem(problems), seed, strata: problems.map(({ contest }) => contest ?? "") };
}
