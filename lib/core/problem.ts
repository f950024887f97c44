/** What a model may see. Nothing here holds any part of an answer key. */

import type { AnswerForm } from "./keyed/answer-form";
import type { PathId } from "./retrieval/paths";

export interface Figure {
  /** The name that the pack gives it. */
  file: string;
  /** Null when the pack has no text form of it. */
  description: string | null;
  /** The content hash of the stored image; null when its file was missing at import. */
  image: string | null;
}

export interface Subquestion {
  id: string;
  text: string;
  figures: Figure[];
  fullMark: number;
  /** The pack's wording for a model that gets no figures. It stands for the text and the figures together. */
  textForm?: string;
  /** Set where the answer is marked in code, against a key. */
  answerForm?: AnswerForm;
  /** For the temporal probe: the question with changed data, and what to call the original. */
  variant?: { text: string; name: string };
}

export interface Problem {
  id: string;
  header: string;
  figures: Figure[];
  subquestions: Subquestion[];
  /** The contest of a suite that it belongs to. */
  contest?: string;
  subject?: string;
  /** Where set, it counts as `marks` × its raw points ÷ `rawMaximum`. */
  weight?: { marks: number; rawMaximum: number };
  /** How a retrieval question was built. No prompt holds it. */
  reasoning?: { path: PathId; hops: number };
}

export function visibleFigures(problem: Problem): Figure[] {
  return [...problem.figures, ...problem.subquestions.flatMap((subquestion) => subquestion.figures)];
}

/** Those that a model with no vision cannot be told of. */
export function undescribedFigures(problem: Problem): Figure[] {
  const subquestions = problem.subquestions.filter(({ textForm }) => textForm === undefined);
  return visibleFigures({ ...problem, subquestions }).filter(({ description }) => description === null);
}
