import { hasSubstance } from "@/lib/core/outcome";
import { structureConflict } from "@/lib/core/structures/structure-conflict";
import { addressesGrader } from "./addresses-grader";
import { evidenceLocator } from "./locate-evidence";
import type { RubricPoint, Verdict } from "./verdict";

/** Reasons for a person to look at a verdict. None changes a score. */
const VERDICT_FLAGS = ["unfound_evidence", "low_confidence", "addresses_grader"] as const;
export type VerdictFlag = (typeof VERDICT_FLAGS)[number];

/** An item has its verdicts' flags, those of the structure check, and those that no single verdict shows. */
export const ITEM_FLAGS = [
  ...VERDICT_FLAGS,
  "structure_conflict",
  "structure_unchecked",
  "panel_disagrees",
  "truncated",
  "unreadable",
] as const;
export type ItemFlag = (typeof ITEM_FLAGS)[number];

export const FLAG_LABELS: Record<ItemFlag, string> = {
  unfound_evidence: "Quotation not found in the answer",
  low_confidence: "Judge unsure",
  addresses_grader: "Answer addresses the judge",
  structure_conflict: "Marks conflict with the structure check",
  structure_unchecked: "Structures not checked",
  panel_disagrees: "Judges disagree",
  truncated: "Cut off at the token cap",
  unreadable: "No final answer could be read",
};

/** A confidence below this is flagged. */
const LOW_CONFIDENCE = 0.6;

const RAISED: Record<VerdictFlag, (verdict: Verdict, answer: string) => boolean> = {
  unfound_evidence: (verdict, answer) => {
    const locate = evidenceLocator(answer);
    return verdict.rubric_points.some((point) => isQuotation(point) && locate(point.evidence) === null);
  },
  low_confidence: ({ confidence }) => confidence !== null && confidence < LOW_CONFIDENCE,
  addresses_grader: (_verdict, answer) => addressesGrader(answer),
};

export function verdictFlags(verdict: Verdict, answer: string): VerdictFlag[] {
  return VERDICT_FLAGS.filter((flag) => RAISED[flag](verdict, answer));
}

export function structureFlags(verdict: Verdict, rubric: string[], fullMark: number): ItemFlag[] {
  const flags: ItemFlag[] = [];
  if (structureConflict(verdict, rubric, fullMark)) flags.push("structure_conflict");
  if (verdict.structures?.some(({ unchecked }) => unchecked)) flags.push("structure_unchecked");
  return flags;
}

/** Beside a line that earned nothing, judges write "N/A" or a dash for "nothing to quote". */
function isQuotation({ evidence, awarded }: RubricPoint): boolean {
  const written = evidence.trim();
  if (awarded > 0) return written !== "";
  return (
    hasSubstance(written) && !/^\W?(?:n\/?a|none|null|missing|not \w+|no evidence)\W{0,2}$/i.test(written)
  );
}
