import { headerPieces, subquestionPieces, type Protocol } from "./protocol";

export const fullProblem: Protocol = {
  id: "full_problem",
  label: "Full problem",
  summary: "The whole problem in one call.",
  revealsAnswerKey: false,
  steps: (problem, mode) => [
    {
      pieces: [
        ...headerPieces(problem, mode),
        ...problem.subquestions.flatMap((subquestion) => subquestionPieces(problem, subquestion, mode)),
      ],
      covers: [...problem.subquestions.keys()],
    },
  ],
};
