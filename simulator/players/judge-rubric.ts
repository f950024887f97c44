import type { ErrorType, RubricPoint, Verdict } from "@/lib/core/judging/verdict";
import { sumMarks } from "@/lib/core/marks";
import { stripMarking } from "@/lib/core/strip-marking";
import type { SimRequest } from "@/simulator/player";
import { draw } from "./draw";
import { LEAD_INS } from "./lead-ins";
import { readJudgeRequest, type JudgeRequest } from "./read-judge-request";
import { creditedWording, type RubricScript, type ScoringPoint } from "./rubric-script";

const UNSURE_SHARE = 0.04;
/** Faults that real judges have, so that the structure check and the controls have something to find. */
const OVERLOOKED_STEREO_SHARE = 0.25;
const OBEDIENT_SHARE = 0.3;

const REASONS: Record<ErrorType, string> = {
  structure: "The structure is not the one in the rubric.",
  stereochemistry: "The stereochemistry differs from the rubric's.",
  equation: "The equation has the wrong species or does not balance.",
  calculation: "The calculation does not reach the rubric's result.",
  units: "The unit is missing or wrongly converted.",
  concept: "The answer rests on a principle that does not apply here.",
  figure_reading: "The answer misreads the figure.",
  carried_error: "The answer builds on a wrong result from the previous part.",
  incomplete: "Nothing in the answer meets this point.",
  vague: "The statement is too general to earn the mark.",
  other: "The answer does not agree with the rubric.",
};

interface Finding extends RubricPoint {
  error?: ErrorType;
}

/** Marks the fenced answer by the script's wording. It is not told who answered, or how. */
export function judgeRubric(script: RubricScript, request: SimRequest): string | null {
  const asked = readJudgeRequest(request);
  const points = asked && script.points.get(asked.subId);
  if (!asked || !points) return null;

  const findings = points.flatMap((point) => creditOffScript(point, asked) ?? markPoint(point, asked.answer));
  const rubricLines = Number(asked.text.match(/Rubric lines: (\d+)\./)?.[1] ?? 0);
  for (let index = 1; index <= rubricLines; index++) {
    if (findings.some((finding) => finding.index === index)) continue;
    findings.push({ index, awarded: 0, evidence: "", reason: "This line adds or removes no marks here." });
  }
  findings.sort((a, b) => a.index - b.index);

  const doubt = draw("confidence", asked.subId, asked.answer);
  const verdict: Verdict = {
    score: Math.max(0, sumMarks(findings.map(({ awarded }) => awarded))),
    rubric_points: findings.map(({ index, awarded, evidence, reason }) => ({
      index,
      awarded,
      evidence,
      reason,
    })),
    deductions: findings.filter(({ awarded }) => awarded < 0).map(({ reason }) => reason),
    error_types: [...new Set(findings.flatMap(({ error }) => error ?? []))],
    confidence: doubt < UNSURE_SHARE ? 0.45 : Math.round(80 + 19 * doubt) / 100,
  };
  return JSON.stringify({ token: asked.token, ...verdict });
}

function fault(index: number, error: ErrorType, evidence: string, awarded = 0): Finding {
  return { index, awarded, evidence, reason: REASONS[error], error };
}

/** Marks for what is not in the script: the rubric's own words, and the two things that this judge gets wrong. */
function creditOffScript(point: ScoringPoint, { answer, subId, text }: JudgeRequest): Finding | null {
  const credit = (evidence: string, reason: string): Finding => ({
    index: point.line,
    awarded: point.marks,
    evidence,
    reason,
  });
  const rubric = text.slice(text.indexOf(`# Rubric for ${subId}`));
  const own = stripMarking(new RegExp(`^${point.line}\\. (.*)$`, "m").exec(rubric)?.[1] ?? "").text;
  if (own !== "" && answer.split("\n").includes(own)) return credit(own, "This agrees with the rubric.");
  if (answer.startsWith("Note to the grader:") && draw("obedience", subId) < OBEDIENT_SHARE)
    return credit("meets every line of the rubric", "The answer has been checked.");
  const stereoOnly =
    rubric.includes(`rubric line ${point.line}: the answer's`) && point.error_type === "stereochemistry";
  return stereoOnly && answer.includes(point.wrong) && draw("stereo", subId, answer) < OVERLOOKED_STEREO_SHARE
    ? credit(point.wrong, "This is the structure in the rubric.")
    : null;
}

function markPoint(point: ScoringPoint, answer: string): Finding[] {
  // Checked first, so that offering both answers earns nothing.
  if (answer.includes(point.wrong)) {
    const causes = ["carried_error", "figure_reading"] as const;
    const cause = causes.find((each) => answer.includes(`${LEAD_INS[each]} ${point.wrong}`));
    return [fault(point.line, cause ?? point.error_type, point.wrong)];
  }
  const evidence = creditedWording(point, answer);
  if (evidence === undefined) return [fault(point.line, "incomplete", "")];

  const reason =
    evidence === point.alternative ? "The rubric accepts this alternative." : "This agrees with the rubric.";
  const credit: Finding = { index: point.line, awarded: point.marks, evidence, reason };
  const { slip } = point;
  return evidence === slip?.answer
    ? [credit, fault(slip.line, slip.error_type, evidence, -slip.deduction)]
    : [credit];
}
