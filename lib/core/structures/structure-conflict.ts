import type { Verdict } from "@/lib/core/judging/verdict";
import { sumMarks } from "@/lib/core/marks";
import type { StructureFinding } from "./relation";

const STEREO = /stereo|configuration|geometry|enantiomer|racem|\(±\)/i;
const WAIVED =
  /not (?:be )?(?:required|needed|necessary|considered|assessed)|need not|ignor|either enantiomer|racem|\(±\)/i;
const CHOICE = /\b(?:or|any|either|also|equivalent|alternative|only|accept\w*|suffic\w*)\b/i;
const EARNS_NOTHING = /\b(?:earns?|receives?|gets?) no (?:credit|marks?|points?)/i;

/** Whether marks were awarded with no matching structure in the answer, or withheld despite one. */
export function structureConflict(verdict: Verdict, rubric: string[], fullMark: number): boolean {
  const findings = (verdict.structures ?? []).filter(({ unchecked }) => !unchecked);
  if (findings.length === 0) return false;
  const full = sumMarks([verdict.score, -fullMark]) === 0;
  const onStereo = rubric.filter((line) => STEREO.test(line));
  // Where the rubric speaks of stereochemistry without waiving it, the right constitution may earn a part.
  const stereoExcused = onStereo.some((line) => !full || WAIVED.test(line));
  const isSame = ({ relation }: StructureFinding): boolean => relation === "same";
  const earns = (finding: StructureFinding): boolean =>
    isSame(finding) || (finding.relation === "stereo_differs" && stereoExcused);

  if (findings.every(({ line }) => line === null))
    return full ? !findings.some(earns) : verdict.score === 0 && findings.some(isSame);

  return rubric.some((text, at) => {
    const own = findings.filter(({ line }) => line === at + 1);
    if (own.length === 0) return false;
    const points = verdict.rubric_points.filter(({ index }) => index === at + 1);
    if (sumMarks(points.map(({ awarded }) => awarded)) <= 0)
      return (
        !full && own.some(isSame) && !EARNS_NOTHING.test(text) && !points.some(({ awarded }) => awarded < 0)
      );
    return full && !rubric.some((line) => CHOICE.test(line)) ? !own.every(earns) : !own.some(earns);
  });
}
