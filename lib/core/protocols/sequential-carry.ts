import { headerPieces, subquestionPieces, type Protocol } from "./protocol";

export const sequentialCarry: Protocol = {
  id: "sequential_carry",
  label: "Sequential carry",
  summary: "One subquestion at a time, building on the model's own earlier answers.",
  revealsAnswerKey: false,
  steps: (problem, mode) =>
    problem.subquestions.map((subquestion, index) => ({
      pieces: [
        ...(index === 0 ? headerPieces(problem, mode) : []),
        ...subquestionPieces(problem, subquestion, mode),
      ],
      covers: [index],
    })),
};
