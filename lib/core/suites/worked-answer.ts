import type { SubquestionKey } from "@/lib/core/answer-key";

export const SOLUTION_TITLES = { official: "Official solution", reference: "Reference solution" };

/** An answer that should earn full marks: the solution and its result. Null where the pack has no solution. */
export function workedAnswer({ notes = [], oracleResult }: SubquestionKey): string | null {
  const solution = notes.find(({ title }) => Object.values(SOLUTION_TITLES).includes(title));
  return solution === undefined ? null : `${solution.text}\n\n${oracleResult ?? ""}`.trim();
}
