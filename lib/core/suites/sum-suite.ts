import type { Problem } from "@/lib/core/problem";
import { sumByProblem } from "@/lib/core/scoring/by-problem";
import { sampleOf } from "@/lib/core/scoring/sample-of";
import type { ScoredCell } from "@/lib/core/scoring/score-run";
import { bootstrap } from "@/lib/core/statistics/bootstrap";
import type { Interval } from "@/lib/core/statistics/interval";
import { contestFrames, sumPoints } from "./contest";

export type SuiteSums = {
  contests: { id: string; points: number; marks: number; score: number }[];
  /** Each is the unweighted mean of its contests' percentages. */
  subjects: { subject: string; score: number; ci: Interval | null }[];
  /** Keyed items whose reply held no answer that could be read. */
  unreadable: number;
};

export function sumSuite(problems: Problem[], { items }: ScoredCell, seed: string): SuiteSums {
  const byProblem = sumByProblem(
    problems,
    items.map(({ score }) => score),
  );
  const sample = sampleOf(problems, seed);
  const frames = contestFrames(problems);
  return {
    contests: frames.map(({ id, marks }) => {
      const points = sumPoints(byProblem.filter((_, at) => problems[at]?.contest === id));
      return { id, points, marks, score: 100 * (points / marks) };
    }),
    subjects: [...new Set(frames.map(({ subject }) => subject))].map((subject) => {
      const marks = sample.marks.map((mark, at) => (problems[at]?.subject === subject ? mark : 0));
      const { value, ci } = bootstrap({ ...sample, marks }).estimate(byProblem);
      return { subject, score: value, ci };
    }),
    unreadable: items.filter(({ flags, score }) => flags.includes("unreadable") && score === 0).length,
  };
}
