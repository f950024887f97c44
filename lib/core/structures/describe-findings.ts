import { readSmiles } from "./read-smiles";
import type { StructureFinding } from "./relation";

/** Findings stand outside the answer's fence, and a placeholder can spell out an instruction to the judge. */
function hasOwnLabels({ reference, answer }: StructureFinding): boolean {
  const known = readSmiles(reference)?.labels ?? [];
  return (readSmiles(answer ?? "")?.labels ?? []).some((label) => !known.includes(label));
}

function claimOf(finding: StructureFinding): string | null {
  const { relation, answer, resonance } = finding;
  const form = resonance
    ? ", with its electrons placed differently (a resonance form or another notation)"
    : "";
  switch (relation) {
    case "same":
      return `the answer's ${answer} is the same structure${form}.`;
    case "stereo_differs":
      return `the answer's ${answer} has the same constitution${form}, but its stereochemistry differs, or one of the two omits it.`;
    case "tautomer":
      return `the answer's ${answer} is a tautomer of it, and none is the same structure.`;
    case "different":
      if (hasOwnLabels(finding))
        return "no SMILES string that was read from the answer is this structure. The nearest in composition has a placeholder that this one lacks.";
      return `no SMILES string that was read from the answer is this structure. The nearest in composition, ${answer}, is a different one.`;
    case "unreadable":
      return null;
  }
}

/** Findings as facts for a judge, with what the comparison cannot see. A string that was not read gets no claim. */
export function describeFindings(findings: StructureFinding[]): string[] {
  const claimed = findings.filter((finding) => claimOf(finding) !== null);
  const unmatched = claimed.filter(({ relation }) => relation !== "same");
  const read = unmatched.flatMap(({ reference, answer }) => [
    readSmiles(reference),
    readSmiles(answer ?? ""),
  ]);
  const limits = [
    claimed.length > 0 &&
      "Only SMILES strings were compared, wherever they stand in the answer. Check that a match is what the candidate " +
        "gives for this part. Names, condensed formulae and malformed strings were not read.",
    read.some((smiles) => smiles?.labels.length) &&
      "A placeholder such as [R] matched only the same label: a different label, or the group written out, counted as a difference.",
    read.some((smiles) => smiles?.metal) &&
      "A bond to a metal that is written as ionic on one side and covalent on the other counted as a difference.",
    claimed.some(({ reference }) => /=\[C@/.test(reference)) && "Axial chirality was not compared.",
  ];
  return [
    ...claimed.map((finding) => {
      const place = finding.line === null ? "the answer key" : `rubric line ${finding.line}`;
      return `${finding.reference}, in ${place}: ${claimOf(finding)}`;
    }),
    ...limits.filter((limit) => limit !== false),
  ];
}
