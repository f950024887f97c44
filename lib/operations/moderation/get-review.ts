import { z } from "zod";
import { loadProblems } from "@/lib/operations/benchmarks/load-questions";
import type { Context } from "@/lib/operations/context";
import { selfJudging, selfJudgingSchema } from "@/lib/operations/judging/self-judging";
import { requireMaintainer, requireSignedIn } from "@/lib/operations/permissions";
import { recipientOf } from "@/lib/operations/runs/exposure";
import { findRun, RUN_RELATIONS, type StoredRun } from "@/lib/operations/runs/find-run";
import { getRun } from "@/lib/operations/runs/get-run";
import { runSummary } from "@/lib/operations/runs/run-summary";
import { runSummarySchema, runViewSchema } from "@/lib/operations/runs/run-view";
import type { Queryable } from "@/lib/platform/database";
import { exposureRows, exposureRowSchema } from "./exposure-rows";
import { payloadAudit, payloadAuditSchema } from "./payload-audit";
import { reviewItems, reviewItemsSchema } from "./review-items";

const ATTEMPTS_SHOWN = 50;
const MODELS_SHOWN = 20;

export const reviewSchema = reviewItemsSchema.extend({
  run: runViewSchema,
  organization: z.object({ id: z.string(), verified: z.boolean(), suspended: z.boolean() }),
  host: z.string(),
  unexported_run_file: z
    .boolean()
    .describe("It has a run file for held-out questions that its organisation never downloaded"),
  checks: z.string().nullable().describe("The entry that this run checks on a private split"),
  reported_models: z
    .array(z.object({ model: z.string().nullable(), replies: z.int() }))
    .describe("What the endpoint's replies called the model, commonest first"),
  self_judging: z.array(selfJudgingSchema).describe("Judges that look like the model"),
  payload: payloadAuditSchema,
  attempts: z.object({
    total: z.int().describe("The organisation's other runs on any version of this split"),
    runs: z.array(runSummarySchema),
  }),
  exposure: z.object({
    problems: z
      .int()
      .describe("Of this run's problems, those whose secrets other runs of the vendor were sent"),
    of: z.int(),
    runs: z.array(exposureRowSchema),
  }),
});
export type Review = z.infer<typeof reviewSchema>;

async function reportedModels(db: Queryable, runId: string): Promise<Review["reported_models"]> {
  const groups = await db.call.groupBy({
    by: ["reportedModel"],
    where: { runId, role: "endpoint", fault: null },
    _count: { id: true },
    orderBy: [{ _count: { id: "desc" } }, { reportedModel: "asc" }],
    take: MODELS_SHOWN,
  });
  return groups.map(({ reportedModel, _count }) => ({ model: reportedModel, replies: _count.id }));
}

async function otherAttempts(db: Queryable, run: StoredRun): Promise<Review["attempts"]> {
  const where = {
    id: { not: run.id },
    organizationId: run.organizationId,
    questionSet: { splitId: run.questionSet.splitId },
  };
  const runs = await db.run.findMany({
    where,
    include: RUN_RELATIONS,
    orderBy: { id: "desc" },
    take: ATTEMPTS_SHOWN,
  });
  return { total: await db.run.count({ where }), runs: runs.map(runSummary) };
}

async function vendorsExposure(db: Queryable, run: StoredRun): Promise<Review["exposure"]> {
  const problems = await loadProblems(db, run.questionSetId);
  const runs = await exposureRows(db, {
    runId: { not: run.id },
    benchmarkId: run.questionSet.split.benchmarkId,
    problemId: { in: problems.map(({ id }) => id) },
    OR: [{ organizationId: run.organizationId }, ...(run.fixedGenerator ? [] : [recipientOf(run.revision)])],
  });
  return { problems: new Set(runs.flatMap((row) => row.problem_ids)).size, of: problems.length, runs };
}

async function isUnexported(db: Queryable, run: StoredRun): Promise<boolean> {
  const { id: splitId, visibility } = run.questionSet.split;
  if (run.rankingSource !== "run_file" || run.byMaintainer || visibility === "public") return false;
  const where = { splitId, organizationId: run.organizationId, downloads: { gt: 0 } };
  return (await db.questionExport.count({ where })) === 0;
}

/** All that a maintainer weighs before admitting or publishing a run. */
export async function getReview(ctx: Context, id: string): Promise<Review> {
  const { db, actor } = ctx;
  requireSignedIn(actor);
  const run = await findRun(db, actor, id);
  requireMaintainer(actor);
  const reported = await reportedModels(db, id);
  const { verified, suspendedAt } = run.organization;
  return {
    run: await getRun(ctx, id),
    organization: { id: run.organizationId, verified, suspended: suspendedAt !== null },
    checks: run.checksRunId,
    unexported_run_file: await isUnexported(db, run),
    host: recipientOf(run.revision).host,
    ...(await reviewItems(db, run)),
    reported_models: reported,
    self_judging: await selfJudging(db, run.grading.judgeRevisionIds, [
      run.revision.model,
      ...reported.map(({ model }) => model),
    ]),
    payload: await payloadAudit(db, run),
    attempts: await otherAttempts(db, run),
    exposure: await vendorsExposure(db, run),
  };
}
