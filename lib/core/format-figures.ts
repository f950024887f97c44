import type { Interval } from "./statistics/interval";

/** One decimal, a true minus sign, and never a negative zero. */
export function formatPoints(value: number): string {
  return value
    .toFixed(1)
    .replace(/^-0\.0$/, "0.0")
    .replace("-", "−");
}

export function formatInterval([low, high]: Interval): string {
  return `${formatPoints(low)}${low < 0 ? " to " : "–"}${formatPoints(high)}`;
}

export function formatRank([best, worst]: [number, number]): string {
  return best === worst ? String(best) : `${best}–${worst}`;
}
