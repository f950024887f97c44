import { fullProblem } from "./full-problem";
import type { Protocol } from "./protocol";

export const singleTurn: Protocol = {
  id: "single_turn",
  label: "Single turn",
  summary: "One question, with its evidence, in one call.",
  revealsAnswerKey: false,
  steps: fullProblem.steps,
};
