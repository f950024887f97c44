import { text } from "@/lib/core/prompt";
import type { Protocol } from "./protocol";
import { sequentialCarry } from "./sequential-carry";

export const GOLD_OPENING = "The correct result of the previous subquestion:\n";

export const oracleScaffolded: Protocol = {
  id: "oracle_scaffolded",
  label: "Oracle scaffolded",
  summary: "One subquestion at a time, each after the correct result of the one before.",
  revealsAnswerKey: true,
  steps: (problem, mode, oracle) =>
    sequentialCarry.steps(problem, mode, oracle).map((step, index) => {
      const previous = problem.subquestions[index - 1];
      const result = previous && oracle.get(previous.id);
      if (result === undefined) return step;
      const opening = text(GOLD_OPENING + result);
      return { ...step, pieces: [opening, ...step.pieces], reveals: index - 1 };
    }),
};
