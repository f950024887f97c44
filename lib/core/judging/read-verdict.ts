import { sumMarks } from "@/lib/core/marks";
import { isLooseObject, type LooseObject, type LooseValue } from "./find-objects";
import { signedObjects } from "./signed-objects";
import type { RubricPoint, Verdict } from "./verdict";
import { confidenceOf, errorTypesOf, numberOf, phrasesOf, wordsOf } from "./verdict-fields";

export interface VerdictRules {
  token: string;
  rubricLines: number;
  fullMark: number;
}

/**
 * A complaint is sent back to the judge and may be shown to the run's owner. So it holds nothing from the
 * reply, not even a mark: on a held-out split, a score beside an answer reveals the key.
 */
export type VerdictReading = { ok: true; verdict: Verdict } | { ok: false; complaint: string };

/** Reads a judge's reply. No mark is ever clamped, filled in or chosen between. */
export function readVerdict(reply: string, rules: VerdictRules): VerdictReading {
  const signed = signedObjects(reply, rules.token, "score");
  if ("complaint" in signed) return refuse(signed.complaint);

  const scores = signed.all.flatMap(({ fields }) => numberOf(fields.get("score")) ?? []);
  if (new Set(scores).size > 1)
    return refuse("The reply has verdicts with different scores. Give exactly one.");
  return checkVerdict(signed.last, rules);
}

function checkVerdict({ fields }: LooseObject, { rubricLines, fullMark }: VerdictRules): VerdictReading {
  const stated = numberOf(fields.get("score"));
  if (stated === null) return refuse('"score" is missing or is not a number.');
  const score = sumMarks([stated]);
  if (stated < 0 || score > sumMarks([fullMark])) {
    return refuse('"score" must be from 0 to the full mark. It is in marks, not a percentage.');
  }

  const entries = fields.get("rubric_points");
  if (!Array.isArray(entries)) return refuse('"rubric_points" is missing or is not a list.');
  const points: RubricPoint[] = [];
  for (const entry of entries) {
    const point = readPoint(entry, rubricLines);
    if (typeof point === "string") return refuse(`Entry ${points.length + 1} of "rubric_points" ${point}.`);
    points.push(point);
  }

  const marked = new Set(points.map((point) => point.index));
  const skipped = Array.from({ length: rubricLines }, (_, at) => at + 1).filter((line) => !marked.has(line));
  if (skipped.length > 0) {
    return refuse(
      `"rubric_points" has no entry for rubric line ${skipped.join(", ")}. ` +
        "Every line needs one, even if it earns 0.",
    );
  }
  if (Math.max(0, sumMarks(points.map((point) => point.awarded))) !== score) {
    return refuse(
      '"score" is not the sum of the "awarded" values. A deduction is a negative "awarded" value, ' +
        "and an alternative that is not counted is awarded 0.",
    );
  }

  return {
    ok: true,
    verdict: {
      score,
      rubric_points: points,
      deductions: phrasesOf(fields.get("deductions")),
      error_types: errorTypesOf(fields.get("error_types")),
      confidence: confidenceOf(fields.get("confidence")),
    },
  };
}

/** The entry, or what is wrong with it. */
function readPoint(entry: LooseValue, rubricLines: number): RubricPoint | string {
  if (!isLooseObject(entry)) return "is not an object";
  const index = numberOf(entry.fields.get("index"));
  if (index === null || !Number.isInteger(index) || index < 1 || index > rubricLines) {
    return 'needs an "index" that is the number of a rubric line, counted from 1';
  }
  const awarded = numberOf(entry.fields.get("awarded"));
  if (awarded === null) return 'needs a number as "awarded"';
  return {
    index,
    awarded,
    evidence: wordsOf(entry.fields.get("evidence"), " … "),
    reason: wordsOf(entry.fields.get("reason")),
  };
}

function refuse(complaint: string): VerdictReading {
  return { ok: false, complaint };
}
