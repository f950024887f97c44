import { quickselect } from "d3-array";
import { z } from "zod";
import { required } from "@/lib/core/required";

/** With fewer problems behind it, a figure gets no interval, and on a held-out split is not shown. */
export const MIN_PROBLEMS = 5;

export const intervalSchema = z.tuple([z.number(), z.number()]).describe("A 95% interval, in points of 100.");
export type Interval = z.infer<typeof intervalSchema>;

/** Interpolates linearly between order statistics, as R and NumPy do by default. It reorders `values`. */
export function quantile(values: Float64Array, share: number): number {
  const position = (values.length - 1) * share;
  const [low, high] = [Math.floor(position), Math.ceil(position)];
  const below = required(quickselect(values, low)[low], "quantile");
  const above = required(quickselect(values, high, low)[high], "quantile");
  return below + (above - below) * (position - low);
}

export function percentileInterval(resampled: Float64Array): Interval {
  const values = resampled.slice();
  return [quantile(values, 0.025), quantile(values, 0.975)];
}

/** Whether a difference is significant. With no interval, nothing is claimed. */
export function excludesZero(ci: Interval | null): boolean {
  return ci !== null && (ci[0] > 0 || ci[1] < 0);
}
