import { required } from "@/lib/core/required";
import { bootstrap, type Sample } from "./bootstrap";
import { quantile } from "./interval";
import { largestDifferences } from "./largest-differences";
import { RESAMPLES } from "./resample-counts";

export type RankRange = [best: number, worst: number];

export interface RankRangesInput extends Sample {
  /** Each entry's points by problem. */
  entries: readonly (readonly number[])[];
}

/** In points of 100. Anything smaller is rounding. */
const NEGLIGIBLE = 1e-9;
/** A few milliseconds of work at most. */
const PAIRS_A_STEP = 1e6;

/**
 * The ranks that each entry could hold, in the order given. An entry's comparisons are tested together, against
 * the 95th percentile of its largest studentised difference: one by one, some would pass by chance.
 *
 * It yields between small steps, so that a worker can let its event loop run; the ranges are its return value.
 */
export function* rankRanges({ entries, ...sample }: RankRangesInput): Generator<void, RankRange[], void> {
  const count = entries.length;
  if (count === 0) return [];
  const { score, resample, influence } = bootstrap(sample);
  const scores = entries.map(score);

  // A row for each resample: first the entries' scores less their observed ones, then their largest differences.
  const table = new Float64Array(RESAMPLES * count);
  for (const [entry, points] of entries.entries()) {
    const resampled = resample(points);
    if (resampled === null) return entries.map(() => [1, count]);
    writeColumn(table, entry, resampled, required(scores[entry], "score"));
    yield;
  }

  const pulls = entries.map(influence);
  const errors: Float64Array[] = [];
  for (const pull of pulls) {
    errors.push(Float64Array.from(pulls, (other) => distance(pull, other)));
    yield;
  }

  // A difference that never varies has no chance element to allow for.
  const largest = largestDifferences(
    errors.map((row) => row.map((error) => (error > NEGLIGIBLE ? 1 / error : 0))),
  );
  const rowsAStep = Math.ceil(PAIRS_A_STEP / count ** 2);
  for (let at = 0; at < RESAMPLES; at++) {
    const row = table.subarray(at * count, (at + 1) * count);
    row.set(largest(row));
    if (at % rowsAStep === 0) yield;
  }

  const ranges: RankRange[] = [];
  for (const [entry, row] of errors.entries()) {
    const critical = quantile(readColumn(table, entry), 0.95);
    const leads = scores.map((other, at) => {
      const lead = required(scores[entry], "score") - other;
      return Math.abs(lead) > critical * required(row[at], "error") + NEGLIGIBLE ? lead : 0;
    });
    ranges.push([
      1 + leads.filter((lead) => lead < 0).length,
      count - leads.filter((lead) => lead > 0).length,
    ]);
    yield;
  }
  return ranges;
}

function distance(a: Float64Array, b: Float64Array): number {
  let squares = 0;
  for (let at = 0; at < a.length; at++) squares += ((a[at] as number) - (b[at] as number)) ** 2;
  return Math.sqrt(squares);
}

function writeColumn(table: Float64Array, column: number, values: Float64Array, less: number): void {
  const width = table.length / RESAMPLES;
  for (let at = 0; at < RESAMPLES; at++) table[at * width + column] = (values[at] as number) - less;
}

function readColumn(table: Float64Array, column: number): Float64Array {
  const width = table.length / RESAMPLES;
  const values = new Float64Array(RESAMPLES);
  for (let at = 0; at < RESAMPLES; at++) values[at] = table[at * width + column] as number;
  return values;
}
