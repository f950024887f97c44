import { required } from "@/lib/core/required";
import { bootstrap, type Sample } from "./bootstrap";
import { quantile } from "./interval";
import { RESAMPLES } from "./resample-counts";

export type RankRange = [best: number, worst: number];

export interface RankRangesInput extends Sample {
  /** Each entry's points by problem. */
  entries: readonly (readonly number[])[];
}

interface Entry {
  score: number;
  /** Its score in each resample, less its score. */
  noise: Float64Array;
  /** In each resample, its largest studentised difference from any other entry. */
  largest: Float64Array;
  /** The standard error of its difference from each entry. */
  errors: Float64Array;
}

/** In points of 100. Anything smaller is rounding. */
const NEGLIGIBLE = 1e-9;
/** About a millisecond of work. */
const PAIRS_A_STEP = 32;

/**
 * The ranks that each entry could hold, in the order given. An entry's comparisons are tested together, against
 * the 95th percentile of its largest studentised difference: one by one, some would pass by chance.
 *
 * It yields between small steps, so that a worker can let its event loop run; the ranges are its return value.
 */
export function* rankRanges({
  entries: points,
  ...sample
}: RankRangesInput): Generator<void, RankRange[], void> {
  const count = points.length;
  if (count === 0) return [];
  const { score, resample } = bootstrap(sample);

  const entries: Entry[] = [];
  for (const each of points) {
    const noise = resample(each);
    if (noise === null) return points.map(() => [1, count]);
    const observed = score(each);
    for (let at = 0; at < RESAMPLES; at++) (noise[at] as number) -= observed;
    entries.push({
      score: observed,
      noise,
      largest: new Float64Array(RESAMPLES),
      errors: new Float64Array(count),
    });
    yield;
  }

  const ranges: RankRange[] = [];
  for (const [i, a] of entries.entries()) {
    for (let j = i + 1; j < count; j++) {
      const b = required(entries[j], "entry");
      const error = standardError(a.noise, b.noise);
      a.errors[j] = b.errors[i] = error;
      // A difference that never varies has no chance element to allow for.
      if (error > NEGLIGIBLE) raiseLargest(a, b, 1 / error);
      if (j % PAIRS_A_STEP === 0) yield;
    }
    ranges.push(rangeOf(a, entries));
    yield;
  }
  return ranges;
}

function standardError(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  let squares = 0;
  for (let at = 0; at < a.length; at++) {
    const difference = (a[at] as number) - (b[at] as number);
    sum += difference;
    squares += difference * difference;
  }
  return Math.sqrt(Math.max(0, squares - (sum * sum) / a.length) / (a.length - 1));
}

function raiseLargest(a: Entry, b: Entry, scale: number): void {
  const { noise: noiseA, largest: largestA } = a;
  const { noise: noiseB, largest: largestB } = b;
  for (let at = 0; at < noiseA.length; at++) {
    const studentised = Math.abs((noiseA[at] as number) - (noiseB[at] as number)) * scale;
    if (studentised > (largestA[at] as number)) largestA[at] = studentised;
    if (studentised > (largestB[at] as number)) largestB[at] = studentised;
  }
}

function rangeOf(entry: Entry, entries: Entry[]): RankRange {
  const critical = quantile(entry.largest.sort(), 0.95);
  let better = 0;
  let worse = 0;
  entries.forEach((other, at) => {
    const margin = critical * required(entry.errors[at], "standard error") + NEGLIGIBLE;
    if (other.score - entry.score > margin) better++;
    if (entry.score - other.score > margin) worse++;
  });
  return [1 + better, entries.length - worse];
}
