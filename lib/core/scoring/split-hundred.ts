import type { ProtocolId } from "@/lib/core/cell";

/** The four add up to 100. Integration and propagation can be negative. */
export interface HundredSplit {
  earned: number;
  integration: number;
  propagation: number;
  local_reasoning: number;
}

/** Where one mode's 100 points went, from measured or reported scores. Null without all three protocols. */
export function splitHundred(scores: Partial<Record<ProtocolId, number | null>>): HundredSplit | null {
  const { full_problem: whole, sequential_carry: carried, oracle_scaffolded: scaffolded } = scores;
  if (typeof whole !== "number" || typeof carried !== "number" || typeof scaffolded !== "number") return null;
  return {
    earned: whole,
    integration: carried - whole,
    propagation: scaffolded - carried,
    local_reasoning: 100 - scaffolded,
  };
}
