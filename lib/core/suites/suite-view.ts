import { z } from "zod";
import { intervalSchema } from "@/lib/core/statistics/interval";
import { MEDALS, type Contest } from "./contest";
import { HOLD_OUTS, holdOut } from "./hold-out";
import { medalFor } from "./medal";
import type { SuiteSums } from "./sum-suite";

const contestScoreSchema = z.object({
  id: z.string(),
  points: z.number(),
  marks: z.number(),
  score: z.number(),
  medal: z.enum(MEDALS).nullable().describe("The best medal line that the points reach"),
  hold_out: z.enum(HOLD_OUTS).describe("Strict only if the contest was held after the model's release"),
});
export type ContestScore = z.infer<typeof contestScoreSchema>;

/** What a suite adds to a cell. */
export const suiteFields = {
  contests: z.array(contestScoreSchema).optional(),
  subjects: z
    .array(z.object({ subject: z.string(), score: z.number(), ci: intervalSchema.nullable() }))
    .optional()
    .describe("Each is the unweighted mean of its contests' percentages"),
  unreadable: z.int().optional().describe("Keyed items that scored 0 because no answer could be read"),
};
export type SuiteView = z.infer<z.ZodObject<typeof suiteFields>>;

/** Medals and hold-outs follow from labels, which can be corrected after a run, so they are never stored. */
export function suiteView(
  sums: SuiteSums | undefined,
  contests: Contest[],
  released: Date | null,
): SuiteView {
  if (sums === undefined) return {};
  return {
    ...sums,
    contests: sums.contests.map((sum) => {
      const { lines = null, date = null } = contests.find(({ id }) => id === sum.id) ?? {};
      return { ...sum, medal: medalFor(sum.points, lines), hold_out: holdOut(date, released) };
    }),
  };
}
