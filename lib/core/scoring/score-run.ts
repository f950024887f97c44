import { sameCell, type Cell } from "@/lib/core/cell";
import type { Verdict } from "@/lib/core/judging/verdict";
import type { Kind } from "@/lib/core/kinds/kind";
import { sumMarks } from "@/lib/core/marks";
import { OUTCOMES, type Outcome } from "@/lib/core/outcome";
import type { Problem } from "@/lib/core/problem";
import { required } from "@/lib/core/required";
import type { RetrievalSums } from "@/lib/core/retrieval/retrieval-sums";
import type { ItemEvidence } from "@/lib/core/retrieval/sum-retrieval";
import { bootstrap } from "@/lib/core/statistics/bootstrap";
import type { Interval } from "@/lib/core/statistics/interval";
import type { SuiteSums } from "@/lib/core/suites/sum-suite";
import { sumByProblem } from "./by-problem";
import type { Gap } from "./gaps";
import { measureGaps } from "./measure-gaps";
import { sampleOf } from "./sample-of";

export interface ScoredItem {
  score: number;
  outcome: Outcome;
  errorTypes: string[];
  flags: string[];
  /** The judges' verdicts and what they were measured against, for a kind that sums more than marks. */
  verdicts?: Verdict[];
  evidence?: ItemEvidence;
}

export interface ScoredCell extends Cell {
  /** One for each subquestion, in the split's order. */
  items: ScoredItem[];
}

/** A type, not an interface, so that it can be stored as JSON without a cast. */
export type CellDetail = {
  /** The mean of the problems' percentages, where the score pools their marks. */
  problemMean: number;
  /** Items, not replies: a reply to a whole problem counts once for each subquestion. */
  outcomes: Record<Outcome, number>;
  /** How many of the items that lost marks have each error type. */
  errorTypes: Record<string, number>;
  /** Items with any flag. */
  flagged: number;
  retrieval?: RetrievalSums;
  suite?: SuiteSums;
};

export interface CellResult extends Cell {
  score: number;
  ci: Interval | null;
  points: number;
  marks: number;
  byProblem: number[];
  byItem: number[];
  detail: CellDetail;
}

export interface ScoreRunInput {
  kind: Kind;
  problems: Problem[];
  /** The hash of the split's questions. */
  seed: string;
  cells: ScoredCell[];
}

export interface RunResult {
  cells: CellResult[];
  gaps: Gap[];
}

/** Throws unless every item of every cell has a possible score: a hole is neither a zero nor left out. */
export function scoreRun({ kind, problems, seed, cells }: ScoreRunInput): RunResult {
  const sample = sampleOf(problems, seed);
  const { marks } = sample;
  const { estimate } = bootstrap(sample);

  const results = cells.map((cell, at): CellResult => {
    const { mode, protocol, items } = cell;
    if (cells.findIndex((other) => sameCell(other, cell)) !== at)
      throw new Error(`${nameOf(cell)} is repeated`);
    const lostMarks = checkItems(problems, cell);
    const byItem = items.map((item) => item.score);
    const byProblem = sumByProblem(problems, byItem);
    const { value, ci } = estimate(byProblem);
    const detail = {
      problemMean: meanPercentage(byProblem, marks),
      outcomes: countOutcomes(items),
      errorTypes: countErrorTypes(lostMarks),
      flagged: items.filter((item) => item.flags.length > 0).length,
      ...kind.sum(problems, cell, seed),
    };
    const points = sumMarks(byProblem);
    return { mode, protocol, score: value, ci, points, marks: sumMarks(marks), byProblem, byItem, detail };
  });
  return { cells: results, gaps: measureGaps(kind.gaps, problems, results, sample) };
}

/** Returns the items that lost marks. */
function checkItems(problems: Problem[], cell: ScoredCell): ScoredItem[] {
  const subquestions = problems.flatMap((problem) => problem.subquestions);
  if (cell.items.length !== subquestions.length) {
    throw new Error(`${nameOf(cell)} has ${cell.items.length} items for ${subquestions.length} subquestions`);
  }
  return subquestions.flatMap(({ id, fullMark }, at) => {
    const item = required(cell.items[at], `score for ${id} in ${nameOf(cell)}`);
    const lost = sumMarks([fullMark, -item.score]);
    if (!Number.isFinite(item.score) || item.score < 0 || lost < 0) {
      throw new Error(`${id} in ${nameOf(cell)} has no score from 0 to its full mark`);
    }
    return lost > 0 ? [item] : [];
  });
}

function meanPercentage(points: number[], marks: readonly number[]): number {
  const shares = marks.flatMap((mark, at) => (mark > 0 ? [required(points[at], "points") / mark] : []));
  return (100 * shares.reduce((sum, share) => sum + share)) / shares.length;
}

function countOutcomes(items: ScoredItem[]): Record<Outcome, number> {
  const counts = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0])) as Record<Outcome, number>;
  for (const { outcome } of items) counts[outcome]++;
  return counts;
}

function countErrorTypes(items: ScoredItem[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) {
    for (const type of new Set(item.errorTypes)) counts.set(type, (counts.get(type) ?? 0) + 1);
  }
  return Object.fromEntries(counts);
}

function nameOf({ mode, protocol }: Cell): string {
  return `${mode}/${protocol}`;
}
