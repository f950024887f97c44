export const OUTCOMES = ["answered", "truncated", "refused", "empty", "too_long", "forfeited"] as const;

/** How a model's turn ended. A fault is not an outcome: it is retried, and never scored. */
export type Outcome = (typeof OUTCOMES)[number];

export function hasSubstance(answer: string): boolean {
  return /[\p{L}\p{N}]/u.test(answer);
}

/** Every other answer scores 0 with no judge call. */
export function needsJudge(outcome: Outcome, answer: string): boolean {
  return (outcome === "answered" || outcome === "truncated") && hasSubstance(answer);
}
