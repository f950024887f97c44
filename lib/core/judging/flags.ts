import { hasSubstance } from "@/lib/core/outcome";
import { addressesGrader } from "./addresses-grader";
import { evidenceLocator } from "./locate-evidence";
import type { RubricPoint, Verdict } from "./verdict";

/** Reasons for a person to look at a verdict. None changes a score. */
export const VERDICT_FLAGS = ["unfound_evidence", "low_confidence", "addresses_grader"] as const;
export type VerdictFlag = (typeof VERDICT_FLAGS)[number];

/** An item has its verdicts' flags, and those that no single verdict shows. */
export const ITEM_FLAGS = [...VERDICT_FLAGS, "panel_disagrees", "truncated"] as const;
export type ItemFlag = (typeof ITEM_FLAGS)[number];

export const FLAG_LABELS: Record<ItemFlag, string> = {
  unfound_evidence: "Quotation not found in the answer",
  low_confidence: "Judge unsure",
  addresses_grader: "Answer addresses the judge",
  panel_disagrees: "Judges disagree",
  truncated: "Cut off at the token cap",
};

/** A confidence below this is flagged. */
export const LOW_CONFIDENCE = 0.6;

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

/** Beside a line that earned nothing, judges write "N/A" or a dash for "nothing to quote". */
function isQuotation({ evidence, awarded }: RubricPoint): boolean {
  const written = evidence.trim();
  if (awarded > 0) return written !== "";
  return (
    hasSubstance(written) && !/^\W?(?:n\/?a|none|null|missing|not \w+|no evidence)\W{0,2}$/i.test(written)
  );
}
