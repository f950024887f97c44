import { OUTCOMES, type Outcome } from "./outcome";

/** Outcomes that score 0 unjudged. Enough of them, and a total tells the vendor the marks of the few that are left. */
const BLANK: readonly Outcome[] = ["refused", "empty", "too_long", "forfeited"];

export type OutcomeCounts = Record<Outcome, number>;

function blankShare(outcomes: OutcomeCounts): number {
  const sum = (kinds: readonly Outcome[]): number => kinds.reduce((total, kind) => total + outcomes[kind], 0);
  return sum(OUTCOMES) === 0 ? 0 : sum(BLANK) / sum(OUTCOMES);
}

/** By cell, since each cell's score is published: one full cell must not hide an empty one. */
export function isMostlyBlank(outcomes: OutcomeCounts): boolean {
  return blankShare(outcomes) > 0.5;
}
