import { z } from "zod";
import { required } from "@/lib/core/required";

/** With fewer problems behind it, a figure gets no interval, and on a held-out split is not shown. */
export const MIN_PROBLEMS = 5;

export const intervalSchema = z.tuple([z.number(), z.number()]).describe("A 95% interval, in points of 100.");
export type Interval = z.infer<typeof intervalSchema>;

/** Interpolates linearly between order statistics, as R and NumPy do by default. */
export function quantile(sorted: ArrayLike<number>, share: number): number {
  const position = (sorted.length - 1) * share;
  const below = required(sorted[Math.floor(position)], "quantile");
  const above = required(sorted[Math.ceil(position)], "quantile");
  return below + (above - below) * (position - Math.floor(position));
}

export function percentileInterval(resampled: Float64Array): Interval {
  const sorted = resampled.toSorted();
  return [quantile(sorted, 0.025), quantile(sorted, 0.975)];
}

/** Whether a difference is significant. With no interval, nothing is claimed. */
export function excludesZero(ci: Interval | null): boolean {
  return ci !== null && (ci[0] > 0 || ci[1] < 0);
}
