import { z } from "zod";
import { JUDGE_PROMPT_VERSION } from "@/lib/core/judging/judge-prompt";
import { findBenchmark } from "@/lib/operations/benchmarks/find-benchmark";
import type { Context } from "@/lib/operations/context";
import { requireMaintainer } from "@/lib/operations/permissions";
import { batchViewSchema, type BatchView } from "./batch-view";
import { calibrationSchema, calibrationView } from "./calibration-view";
import { estimateRegrade, regradeEstimateSchema } from "./estimate-regrade";
import { gradingsOf } from "./find-grading";
import { getBatch, OPEN } from "./get-batch";
import { listFlagged } from "./list-flagged";
import { selfJudging, selfJudgingSchema } from "./self-judging";

const splitDeskSchema = z.object({
  name: z.string(),
  regrade: batchViewSchema.nullable().describe("The one under way, else the last that was switched to"),
  estimate: regradeEstimateSchema
    .nullable()
    .describe("Where runs are graded otherwise, and no regrade is under way"),
  controls: batchViewSchema.nullable().describe("The latest"),
});
export type SplitDesk = z.infer<typeof splitDeskSchema>;

export const judgeDeskSchema = z.object({
  benchmark: z.string(),
  title: z.string(),
  example: z.boolean(),
  judges: z.array(z.object({ name: z.string(), model: z.string(), simulated: z.boolean() })),
  self_judging: z.array(selfJudgingSchema),
  flagged: z.int(),
  splits: z.array(splitDeskSchema).describe("Those that have rubrics, once there is a judge"),
  calibrations: z.array(
    calibrationSchema.extend({ current: z.boolean().describe("It is of the current judges") }),
  ),
});
export type JudgeDesk = z.infer<typeof judgeDeskSchema>;

async function splitDesk(
  ctx: Context,
  slug: string,
  { id, name }: { id: string; name: string },
): Promise<SplitDesk> {
  async function latest(kind: BatchView["kind"]): Promise<BatchView | null> {
    const where = { kind, status: { not: "cancelled" }, grading: gradingsOf({ id }) } as const;
    const batch = await ctx.db.batch.findFirst({ where, orderBy: { id: "desc" }, select: { id: true } });
    return batch && getBatch(ctx, batch.id);
  }
  const regrade = await latest("regrade");
  const underWay = regrade !== null && ["ready", ...OPEN].includes(regrade.status);
  const estimate = underWay ? null : await estimateRegrade(ctx, slug, { split: name });
  const due = estimate !== null && estimate.runs + estimate.unfinished_runs > 0;
  return { name, regrade, estimate: due ? estimate : null, controls: await latest("controls") };
}

/** All that a maintainer needs to check a benchmark's judges, and to replace their verdicts. */
export async function getJudgeDesk(ctx: Context, slug: string): Promise<JudgeDesk> {
  const { db } = ctx;
  requireMaintainer(ctx.actor);
  const { id: benchmarkId, title, example, judgeRevisionIds } = await findBenchmark(db, slug);
  const judges = await db.endpointRevision.findMany({
    where: { id: { in: judgeRevisionIds } },
    include: { endpoint: true },
    orderBy: { id: "asc" },
  });
  const tested = await db.endpointRevision.findMany({
    where: {
      runs: {
        some: {
          questionSet: { split: { benchmarkId } },
          review: { in: ["pending", "published"] },
          status: { not: "cancelled" },
        },
      },
    },
    select: { model: true },
  });
  const gradable = await db.split.findMany({
    where: { benchmarkId, currentQuestionSet: { currentAnswerKeyId: { not: null } } },
    orderBy: { name: "asc" },
  });
  const splits: SplitDesk[] = [];
  for (const split of judges.length > 0 ? gradable : []) splits.push(await splitDesk(ctx, slug, split));
  const calibrations = await db.calibration.findMany({
    where: { benchmarkId, withdrawnAt: null },
    include: { rows: true },
    orderBy: { id: "desc" },
  });

  return {
    benchmark: slug,
    title,
    example,
    judges: judges.map(({ model, endpoint: { name, simulated } }) => ({ name, model, simulated })),
    self_judging: await selfJudging(
      db,
      judgeRevisionIds,
      tested.map(({ model }) => model),
    ),
    flagged: (await listFlagged(db, { benchmark: slug })).length,
    splits,
    calibrations: calibrations.map((each) => ({
      ...calibrationView(each),
      current:
        each.promptVersion === JUDGE_PROMPT_VERSION &&
        each.judgeRevisionIds.join() === judgeRevisionIds.toSorted().join(),
    })),
  };
}
