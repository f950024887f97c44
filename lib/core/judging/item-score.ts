import { sumMarks } from "@/lib/core/marks";
import { required } from "@/lib/core/required";

export interface ItemScoreInput {
  /** Whether the answer goes to the judges at all: see `needsJudge`. */
  judged: boolean;
  /** One for each judge that has given a valid verdict. */
  verdictScores: number[];
  /** The size of the panel. */
  judges: number;
  /** A person's score. */
  ruling: number | null;
}

/** Null until the item has a score: a judge that has not spoken is neither a zero nor left out. */
export function itemScore({ judged, verdictScores, judges, ruling }: ItemScoreInput): number | null {
  if (ruling !== null) return ruling;
  if (!judged) return 0;
  if (verdictScores.length > judges)
    throw new Error(`${verdictScores.length} verdicts from ${judges} judges`);
  if (judges === 0 || verdictScores.length < judges) return null;
  const sorted = verdictScores.toSorted((a, b) => a - b);
  const middle = [Math.floor((judges - 1) / 2), Math.floor(judges / 2)];
  return sumMarks(middle.map((at) => required(sorted[at], "verdict"))) / 2;
}

/** Whether the highest and lowest scores are more than a tenth of the full mark apart. */
export function panelDisagrees(scores: number[], fullMark: number): boolean {
  return scores.length > 1 && sumMarks([Math.max(...scores), -Math.min(...scores), -fullMark / 10]) > 0;
}
