import type { JudgeRequest } from "./read-judge-request";

/** Splits an answer at semicolons, and matches only a gold atom's own words. */
export function judgeAtoms({ text, token, answer }: JudgeRequest): string {
  const listed = /^# Gold atoms\n\n([^]*?)\n\n/m.exec(text)?.[1] ?? "";
  const gold = listed.split("\n").map((line) => line.replace(/^\d+\. /, "").toLowerCase());
  const atoms = answer.split(";").map((atom) => atom.trim());
  return JSON.stringify({
    token,
    answer_atoms: atoms.map((atom) => ({
      text: atom,
      matches: gold.indexOf(atom.toLowerCase()) + 1 || null,
    })),
  });
}
