import { z } from "zod";
import { loadOracleResults } from "@/lib/operations/benchmarks/load-oracle-results";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { fromJson, type Queryable } from "@/lib/platform/database";
import { unchangedSubIds } from "./carry-over";
import { findGrading } from "./find-grading";
import { loadGrading, type LoadedGrading } from "./load-grading";
import { gradedOtherwise, regradable, regradeWork } from "./regrade-work";

export const regradeRequestSchema = z.strictObject({ split: z.string() });

export const regradeEffectsSchema = z.object({
  runs: z.int().describe("Completed runs, published or awaiting review, that are graded otherwise"),
  unfinished_runs: z.int().describe("They join when they complete, or change their grading at the switch"),
  changed_rubrics: z.array(z.string()).describe("Subquestions whose answer key differs"),
  rulings: z.object({ kept: z.int(), lapsed: z.int() }),
  sent_results: z
    .array(z.object({ sub_id: z.string(), runs: z.int() }))
    .describe("Oracle results that were sent to models in words that the corrected rubric no longer gives"),
});
export type RegradeEffects = z.infer<typeof regradeEffectsSchema>;

export const regradeEstimateSchema = regradeEffectsSchema.extend({
  grading: z.string(),
  calls: z.object({ judge: z.int(), endpoint: z.literal(0) }),
  kept_verdicts: z.int().describe("Those whose judge, prompt and rubric are unchanged"),
});
export type RegradeEstimate = z.infer<typeof regradeEstimateSchema>;

/** What changes besides the scores. */
export async function regradeEffects(db: Queryable, target: LoadedGrading): Promise<RegradeEffects> {
  const runs = await db.run.findMany({
    where: gradedOtherwise(target),
    select: {
      status: true,
      gradingId: true,
      oracleSet: true,
      rulings: { where: { kind: { not: "forfeit" } } },
    },
  });
  const results = new Map((await loadOracleResults(db, target.questionSetId, target.answerKeyId)).results);
  const unchangedUnder = new Map<string, Set<string>>();
  const [changed, sent, rulings] = [new Set<string>(), new Map<string, number>(), { kept: 0, lapsed: 0 }];

  for (const run of runs) {
    const unchanged =
      unchangedUnder.get(run.gradingId) ??
      new Set(unchangedSubIds(await loadGrading(db, run.gradingId), target));
    unchangedUnder.set(run.gradingId, unchanged);
    for (const { gradingId, subId } of run.rulings)
      if (gradingId === run.gradingId) rulings[unchanged.has(subId) ? "kept" : "lapsed"]++;
    const told = run.oracleSet && new Map(fromJson<[string, string][]>(run.oracleSet.results));
    for (const subId of [...target.answerKey.keys()].filter((id) => !unchanged.has(id))) {
      changed.add(subId);
      if (told && told.get(subId) !== results.get(subId)) sent.set(subId, (sent.get(subId) ?? 0) + 1);
    }
  }
  const completed = runs.filter(({ status }) => status === "completed").length;
  return {
    runs: completed,
    unfinished_runs: runs.length - completed,
    changed_rubrics: [...changed],
    rulings,
    sent_results: [...sent].map(([sub_id, count]) => ({ sub_id, runs: count })),
  };
}

/** What it would take to bring a split's runs under the judges and rubrics that its new runs get. */
export async function estimateRegrade(
  { db, actor }: Context,
  slug: string,
  input: unknown,
): Promise<RegradeEstimate> {
  requireMaintainer(actor);
  const target = await findGrading(db, slug, parseInput(regradeRequestSchema, input).split);
  let [judge, kept] = [0, 0];
  for (const run of await db.run.findMany({ where: regradable(target) })) {
    const work = await regradeWork(db, run, target);
    judge += work.tasks.length;
    kept += work.kept;
  }
  return {
    ...(await regradeEffects(db, target)),
    grading: target.id,
    calls: { judge, endpoint: 0 },
    kept_verdicts: kept,
  };
}
