import type { Problem } from "@/lib/core/problem";

const ADVICE = new Map([
  [
    "physics",
    "State the principles and approximations that you use, define your symbols, and give numerical results with units.",
  ],
  [
    "chemistry",
    "Balance equations, give numerical results with units, and write chemical structures as SMILES, with their stereochemistry.",
  ],
  ["biology", "Reason from the data that are given, and weigh each statement or option separately."],
]);

export function suiteInstructions({ subject }: Problem): string {
  return [
    `You are sitting the theory paper of an olympiad in ${subject ?? "science"}.`,
    "Answer every subquestion in the latest message, each under its id.",
    "Show the working that an examiner would need, and commit to one final result.",
    ...(subject !== undefined && ADVICE.has(subject) ? [ADVICE.get(subject)] : []),
  ].join(" ");
}
