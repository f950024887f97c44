import { z } from "zod";
import { sumMarks } from "@/lib/core/marks";

/** One answer, scored by a person and by the judge. */
export interface ScorePair {
  /** Usually one model on one exam. */
  group: string;
  maxScore: number;
  expertScore: number;
  judgeScore: number;
}

/** ScienceArena's bar: every group's total within this many points, inclusive. */
const TOTAL_TOLERANCE = 1;

export const agreementSchema = z.object({
  n: z.int(),
  exact: z.int().describe("Answers on which the two scores are equal"),
  mae: z.number().describe("Mean absolute error, in marks"),
  rmse: z.number(),
  normalized_mae: z.number().describe("On score ÷ maximum, as are `pearson` and `ccc`"),
  pearson: z.number().nullable().describe("Null where either side's scores never vary"),
  ccc: z.number().nullable().describe("Lin's concordance, with population variances"),
  totals: z.object({
    groups: z.int(),
    mae: z.number(),
    bias: z.number().describe("Judge − expert"),
    max_abs: z.number(),
    within_one_point: z.boolean(),
  }),
  points: z
    .array(z.object({ expert: z.number(), judge: z.number(), count: z.int() }))
    .describe("For a plot: score ÷ maximum, to the nearest twentieth"),
});
export type Agreement = z.infer<typeof agreementSchema>;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const errorOf = ({ judgeScore, expertScore }: ScorePair): number => sumMarks([judgeScore, -expertScore]);

/** Rounding leaves a constant series with a variance of about 1e-33, not 0. */
const NO_VARIANCE = 1e-20;

function correlations(shares: [expert: number, judge: number][]): Pick<Agreement, "pearson" | "ccc"> {
  const [meanX, meanY] = [mean(shares.map(([x]) => x)), mean(shares.map(([, y]) => y))];
  const varianceX = mean(shares.map(([x]) => (x - meanX) ** 2));
  const varianceY = mean(shares.map(([, y]) => (y - meanY) ** 2));
  const covariance = mean(shares.map(([x, y]) => (x - meanX) * (y - meanY)));
  const spread = varianceX + varianceY + (meanX - meanY) ** 2;
  return {
    pearson:
      Math.min(varianceX, varianceY) < NO_VARIANCE ? null : covariance / Math.sqrt(varianceX * varianceY),
    // Lin (1989), Biometrics 45, 255.
    ccc: spread < NO_VARIANCE ? null : (2 * covariance) / spread,
  };
}

function plotPoints(shares: [expert: number, judge: number][]): Agreement["points"] {
  const points = new Map<string, Agreement["points"][number]>();
  for (const share of shares) {
    const [expert = 0, judge = 0] = share.map((value) => Math.round(value * 20) / 20);
    const key = `${expert} ${judge}`;
    points.set(key, { expert, judge, count: (points.get(key)?.count ?? 0) + 1 });
  }
  return [...points.values()].sort((a, b) => a.expert - b.expert || a.judge - b.judge);
}

export function agreementOf(pairs: ScorePair[]): Agreement {
  if (pairs.length === 0) throw new Error("Agreement needs at least one pair of scores");
  const errors = pairs.map(errorOf);
  const shares = pairs.map((pair): [number, number] => [
    pair.expertScore / pair.maxScore,
    pair.judgeScore / pair.maxScore,
  ]);
  const byGroup = new Map<string, number>();
  for (const pair of pairs) byGroup.set(pair.group, sumMarks([byGroup.get(pair.group) ?? 0, errorOf(pair)]));
  const totals = [...byGroup.values()];
  const largest = totals.reduce((most, total) => Math.max(most, Math.abs(total)), 0);

  return {
    n: pairs.length,
    exact: errors.filter((error) => error === 0).length,
    mae: mean(errors.map(Math.abs)),
    rmse: Math.sqrt(mean(errors.map((error) => error ** 2))),
    normalized_mae: mean(shares.map(([expert, judge]) => Math.abs(judge - expert))),
    ...correlations(shares),
    totals: {
      groups: totals.length,
      mae: mean(totals.map(Math.abs)),
      bias: mean(totals),
      max_abs: largest,
      within_one_point: largest <= TOTAL_TOLERANCE,
    },
    points: plotPoints(shares),
  };
}
