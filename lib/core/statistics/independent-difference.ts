import type { Interval } from "./interval";

interface Estimate {
  score: number;
  ci: Interval | null;
}

/**
 * a − b for scores on different problems, where nothing can be paired. Each limit adds in quadrature the two
 * half-widths that point its way (MOVER; Zou and Donner 2008), so skewed intervals stay skewed.
 */
export function independentDifference(a: Estimate, b: Estimate): { difference: number; ci: Interval | null } {
  const difference = a.score - b.score;
  if (a.ci === null || b.ci === null) return { difference, ci: null };
  const below = Math.hypot(a.score - a.ci[0], b.ci[1] - b.score);
  const above = Math.hypot(a.ci[1] - a.score, b.score - b.ci[0]);
  return { difference, ci: [difference - below, difference + above] };
}
