import type { ProtocolId } from "@/lib/core/cell";
import type { Mode, Piece } from "@/lib/core/modes/mode";
import type { Problem, Subquestion } from "@/lib/core/problem";
import { text } from "@/lib/core/prompt";

/** One message to the model. The steps of a problem form one conversation. */
export interface Step {
  pieces: Piece[];
  /** The positions of the subquestions that its answer is graded for. */
  covers: number[];
  /** The position of the subquestion whose correct result it gives away. */
  reveals?: number;
  /** The gold documents among its pieces. */
  goldDocuments?: number;
}

/** Correct results by subquestion id: the one part of an answer key that a prompt may hold. */
export type OracleResults = ReadonlyMap<string, string>;

export interface Protocol {
  id: ProtocolId;
  label: string;
  summary: string;
  revealsAnswerKey: boolean;
  steps(problem: Problem, mode: Mode, oracle: OracleResults): Step[];
}

export function headerPieces(problem: Problem, mode: Mode): Piece[] {
  return [text(problem.header), ...problem.figures.map((figure) => mode.present(figure, problem.header))];
}

export function subquestionPieces(problem: Problem, subquestion: Subquestion, mode: Mode): Piece[] {
  const question = `${problem.header}\n\n${subquestion.text}`;
  return [
    text(`Subquestion ${subquestion.id}:\n${subquestion.text}`),
    ...subquestion.figures.map((figure) => mode.present(figure, question)),
  ];
}
