import type { Figure } from "./problem";

/** All that a model must not see about one subquestion. */
export interface SubquestionKey {
  subId: string;
  rubric: string[];
  figures: Figure[];
  /** The pack's own wording of the correct result, where it has one. */
  oracleResult: string | null;
}

/** One entry for each subquestion of a split, in the split's order. */
export type AnswerKey = SubquestionKey[];
