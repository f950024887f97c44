import { sumMarks } from "@/lib/core/marks";
import { required } from "@/lib/core/required";
import { bootstrap, type Sample } from "./bootstrap";
import type { Interval } from "./interval";

export interface PairedDifferenceInput extends Sample {
  /** Points by problem. */
  a: readonly number[];
  b: readonly number[];
}

export interface PairedDifference {
  /** a - b, in points of 100. */
  difference: number;
  ci: Interval | null;
}

/** Both sides face the same problems in every resample, so that a problem's difficulty cancels. */
export function pairedDifference({ a, b, ...sample }: PairedDifferenceInput): PairedDifference {
  return differencesFrom(sample, a)(b);
}

/** For many differences from `a`, at half the cost of each alone: the marks are resampled once. */
export function differencesFrom(
  sample: Sample,
  a: readonly number[],
): (b: readonly number[]) => PairedDifference {
  const { estimate } = bootstrap(sample);
  return (b) => {
    if (a.length !== b.length) throw new Error(`Cannot pair ${a.length} problems with ${b.length}`);
    const { value, ci } = estimate(a.map((points, at) => sumMarks([points, -required(b[at], "points")])));
    return { difference: value, ci };
  };
}

/** b - a, from a - b. Subtracting from 0 leaves a tie at 0, where negating would make it -0. */
export function reversed({ difference, ci }: PairedDifference): PairedDifference {
  return { difference: 0 - difference, ci: ci && [0 - ci[1], 0 - ci[0]] };
}
