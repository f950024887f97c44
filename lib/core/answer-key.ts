import type { KeyedAnswer } from "./keyed/answer-form";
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
  /** The most that each rubric line can earn, where the pack says. */
  maxima?: (number | null)[];
  /** What else the judge is given, such as the official solution. */
  notes?: { title: string; text: string }[];
  /** Set where the subquestion has an `answerForm`. */
  keyed?: KeyedAnswer;
  /** The answers to the subquestion's `variant`, and to the subquestion itself. */
  variant?: { answer: string; original: string };
}

/** One entry for each subquestion of a split, in the split's order. */
export type AnswerKey = SubquestionKey[];
