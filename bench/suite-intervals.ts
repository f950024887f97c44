/** Measures how often a suite's 95% interval holds the true score: `npx tsx bench/suite-intervals.ts`. */
import type { Problem } from "@/lib/core/problem";
import { sumByProblem } from "@/lib/core/scoring/by-problem";
import { sampleOf } from "@/lib/core/scoring/sample-of";
import { bootstrap } from "@/lib/core/statistics/bootstrap";
import type { Random } from "@/test/support/simulated-scores";
import { reportShare } from "./report-share";

const TRIALS = 4000;

type Size = [problems: number, items: number];

const SUITES: Record<string, Size[]> = {
  // The items are as published. The third contest's number of problems is not, and is assumed.
  "ScienceArena 2026": [
    [3, 23],
    [9, 68],
    [10, 28],
    [6, 34],
  ],
  "IPhO, EuPhO and F=ma 2025": [
    [3, 39],
    [3, 6],
    [25, 25],
  ],
  "Four contests of three problems": [
    [3, 24],
    [3, 24],
    [3, 24],
    [3, 24],
  ],
  "One contest of three problems and one of two": [
    [3, 24],
    [2, 16],
  ],
};

/** Items of 1 to 6 marks, all or nothing. A problem's items share its difficulty, which averages out to `skill`. */
function sit(sizes: Size[], skill: number, random: Random): { problems: Problem[]; byItem: number[] } {
  const byItem: number[] = [];
  const problems = sizes.flatMap(([count, items], contest) =>
    Array.from({ length: count }, (_, at): Problem => {
      const chance = skill + Math.min(skill, 1 - skill) * (2 * random() - 1);
      const subquestions = Array.from({ length: Math.floor((items + at) / count) }, () => {
        const fullMark = items === count ? 1 : 1 + Math.floor(6 * random());
        byItem.push(random() < chance ? fullMark : 0);
        return { id: "", text: "", figures: [], fullMark };
      });
      return { id: "", header: "", figures: [], contest: String(contest), subquestions };
    }),
  );
  return { problems, byItem };
}

console.log("Simulated scores. ± is one standard error.");
for (const [name, sizes] of Object.entries(SUITES)) {
  for (const truth of [55, 85]) {
    reportShare(`${name}, true score ${truth}`, TRIALS, (random) => {
      const { problems, byItem } = sit(sizes, truth / 100, random);
      const { ci } = bootstrap(sampleOf(problems, "bench")).estimate(sumByProblem(problems, byItem));
      return ci !== null && ci[0] <= truth && truth <= ci[1];
    });
  }
}
