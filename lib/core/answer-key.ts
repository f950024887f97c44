import type { Figure } from "./problem";
import type { DocumentRef } from "./retrieval/corpus";

/** All that a model must not see about one subquestion. */
export interface SubquestionKey {
  subId: string;
  /** On a retrieval benchmark, the gold atoms. */
  rubric: string[];
  /** A retrieval question's reference answer, and the documents that it rests on. */
  gold?: { answer: string; evidence: DocumentRef[] };
  figures: Figure[];
  /** The pack's own wording of the correct result, where it has one. */
  oracleResult: string | null;
}

/** One entry for each subquestion of a split, in the split's order. */
export type AnswerKey = SubquestionKey[];
