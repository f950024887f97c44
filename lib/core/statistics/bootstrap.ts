import { required } from "@/lib/core/required";
import { MIN_PROBLEMS, percentileInterval, type Interval } from "./interval";
import { resampleCounts, RESAMPLES } from "./resample-counts";

/** The problems behind a figure. */
export interface Sample {
  /** The marks available in each problem. A problem with none is left out, which is how to take a subset. */
  marks: readonly number[];
  /** The hash of the split's questions, so that all runs share their resamples. */
  seed: string;
  /** Each problem's contest. Problems are drawn within contests, and a score is the mean of their percentages. */
  strata?: readonly string[];
}

export interface Estimate {
  value: number;
  ci: Interval | null;
}

/** Each function takes points by problem, which may be differences, and answers in points of 100. */
export interface Bootstrap {
  score(points: readonly number[]): number;
  /** The score in each resample; null where the problems are too few to tell how it varies. */
  resample(points: readonly number[]): Float64Array | null;
  estimate(points: readonly number[]): Estimate;
  /**
   * Each problem's pull on the score, from the linearised ratio estimator. Its length is the score's standard
   * error, and the distance between two of them is the standard error of the paired difference.
   */
  influence(points: readonly number[]): Float64Array;
}

interface Stratum {
  problems: number[];
  /** Its first row in the resample counts. */
  row: number;
  /** Its marks in each resample, once needed. */
  drawnMarks?: Float64Array;
}

export function bootstrap({ marks, seed, strata: labels }: Sample): Bootstrap {
  const available = toUnits(marks, marks.length);
  const strata = stratify(available, labels);
  const sizes = strata.map(({ problems }) => problems.length);
  // Contests of one problem each would give every resample the same score, and an interval of no width.
  const enough = sizes.reduce((sum, size) => sum + size) >= MIN_PROBLEMS && sizes.some((size) => size > 1);

  function score(points: readonly number[]): number {
    const earned = toUnits(points, marks.length);
    const percentages = strata.map((stratum) => (100 * total(stratum, earned)) / total(stratum, available));
    return percentages.reduce((sum, percentage) => sum + percentage) / strata.length;
  }

  function resample(points: readonly number[]): Float64Array | null {
    const earned = toUnits(points, marks.length);
    if (!enough) return null;
    const counts = resampleCounts(seed, sizes);
    const scores = new Float64Array(RESAMPLES);
    for (const stratum of strata) {
      const drawnMarks = (stratum.drawnMarks ??= drawnTotals(stratum, available, counts));
      const drawnPoints = drawnTotals(stratum, earned, counts);
      for (let at = 0; at < RESAMPLES; at++) {
        (scores[at] as number) += (100 * (drawnPoints[at] as number)) / (drawnMarks[at] as number);
      }
    }
    return strata.length === 1 ? scores : scores.map((sum) => sum / strata.length);
  }

  function estimate(points: readonly number[]): Estimate {
    const scores = resample(points);
    return { value: score(points), ci: scores && percentileInterval(scores) };
  }

  function influence(points: readonly number[]): Float64Array {
    const earned = toUnits(points, marks.length);
    const pulls = new Float64Array(marks.length);
    for (const stratum of strata) {
      const size = stratum.problems.length;
      const stratumMarks = total(stratum, available);
      const share = total(stratum, earned) / stratumMarks;
      const scale = (100 * Math.sqrt(size / Math.max(1, size - 1))) / (stratumMarks * strata.length);
      for (const at of stratum.problems) {
        pulls[at] = scale * (required(earned[at], "points") - share * required(available[at], "marks"));
      }
    }
    return pulls;
  }

  return { score, resample, estimate, influence };
}

/** Whole billionths add exactly, so that full marks are exactly 100 and a tie is exactly 0 in every resample. */
function toUnits(values: readonly number[], problems: number): number[] {
  if (values.length !== problems) throw new Error(`Points for ${values.length} of ${problems} problems`);
  return Array.from(values, (value, at) => {
    if (!Number.isFinite(value)) throw new Error(`Problem ${at + 1} has no score`);
    return Math.round(value * 1e9);
  });
}

function stratify(marks: number[], labels: readonly string[] | undefined): Stratum[] {
  if (labels && labels.length !== marks.length) throw new Error("Every problem needs a stratum");
  const members = new Map<string | undefined, number[]>();
  marks.forEach((mark, problem) => {
    if (mark <= 0) return;
    const problems = members.get(labels?.[problem]) ?? [];
    problems.push(problem);
    members.set(labels?.[problem], problems);
  });
  if (members.size === 0) throw new Error("No marks are available");
  let rows = 0;
  return [...members.values()].map((problems) => {
    const row = rows;
    rows += problems.length;
    return { problems, row };
  });
}

function total({ problems }: Stratum, values: number[]): number {
  return problems.reduce((sum, problem) => sum + required(values[problem], "problem"), 0);
}

function drawnTotals({ problems, row }: Stratum, values: number[], counts: Uint8Array): Float64Array {
  const totals = new Float64Array(RESAMPLES);
  const terms = problems
    .map((problem, at) => ({ value: required(values[problem], "problem"), start: (row + at) * RESAMPLES }))
    .filter(({ value }) => value !== 0);
  for (let at = 0; at < terms.length; at += 4) addTerms(totals, counts, terms.slice(at, at + 4));
  return totals;
}

const NO_TERM = { value: 0, start: 0 };

/** Up to four problems in one pass, which is about twice as fast as one at a time. */
function addTerms(totals: Float64Array, counts: Uint8Array, terms: (typeof NO_TERM)[]): void {
  const [a = NO_TERM, b = NO_TERM, c = NO_TERM, d = NO_TERM] = terms;
  const [va, vb, vc, vd] = [a.value, b.value, c.value, d.value];
  const [sa, sb, sc, sd] = [a.start, b.start, c.start, d.start];
  for (let at = 0; at < totals.length; at++) {
    (totals[at] as number) +=
      va * (counts[sa + at] as number) +
      vb * (counts[sb + at] as number) +
      vc * (counts[sc + at] as number) +
      vd * (counts[sd + at] as number);
  }
}
