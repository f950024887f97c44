import { conversationOf } from "@/lib/core/engine/plan";
import { OPERATOR, type Site } from "@/lib/operations/context";
import { lockRun } from "@/lib/operations/runs/find-run";
import { scoringRows } from "@/lib/operations/runs/save-scoring";
import { toJson } from "@/lib/platform/database";
import type { Run } from "@/lib/platform/generated/client";
import { carryRulings, carryVerdicts } from "./carry-over";
import { loadGrading, type LoadedGrading } from "./load-grading";
import { regradable, regradeWork } from "./regrade-work";

async function enrol({ db }: Site, batchId: string, run: Run, target: LoadedGrading): Promise<void> {
  const { tasks } = await regradeWork(db, run, target);
  const rows = tasks.map(({ key, turn, subId, judge }) => ({
    key: `${run.id}-${key}`,
    subId,
    judge,
    turnKeys: conversationOf(turn).map((step) => step.key),
  }));
  await db.$transaction(async (tx) => {
    const { count } = await tx.batchRun.createMany({
      data: [{ batchId, runId: run.id }],
      skipDuplicates: true,
    });
    if (count === 0) return;
    await carryVerdicts(tx, run.id, await loadGrading(tx, run.gradingId), target);
    await tx.$executeRaw`
      INSERT INTO "BatchTask" ("batchId", "runId", key, "subId", judge, "turnKeys")
      SELECT ${batchId}, ${run.id}, key, "subId", judge, "turnKeys"
      FROM json_populate_recordset(NULL::"BatchTask", ${JSON.stringify(rows)}::json)`;
  });
}

/** Under the run's lock, as a ruling is, so that a staged scoring never lacks one. */
async function stage({ db }: Site, batchId: string, runId: string, target: LoadedGrading): Promise<void> {
  await db.$transaction(async (tx) => {
    const run = await lockRun(tx, OPERATOR, runId);
    if (run.gradingId === target.id) return;
    await carryRulings(tx, runId, await loadGrading(tx, run.gradingId), target);
    const scoring = await scoringRows(tx, { ...run, gradingId: target.id, grading: target });
    await tx.batchRun.updateMany({ where: { batchId, runId }, data: { scoring: toJson(scoring) } });
  });
}

/** For workers. Takes up the runs that have completed since it last looked, and lets go of those that have left. */
export async function enrolRuns(site: Site, batchId: string, target: LoadedGrading): Promise<void> {
  await site.db.batchRun.deleteMany({
    where: { batchId, run: { review: { in: ["rejected", "retracted"] } } },
  });
  const fresh = await site.db.run.findMany({
    where: { ...regradable(target), regrades: { none: { batchId } } },
    orderBy: { id: "asc" },
  });
  for (const run of fresh) await enrol(site, batchId, run, target);
}

/** For workers. Scores each run whose verdicts are all in, where no board can see it yet. */
export async function stageScorings(site: Site, batchId: string, target: LoadedGrading): Promise<void> {
  const due = await site.db.$queryRaw<{ runId: string }[]>`
    SELECT "runId" FROM "BatchRun" WHERE "batchId" = ${batchId} AND scoring IS NULL
    EXCEPT SELECT "runId" FROM "BatchTask" WHERE "batchId" = ${batchId} AND NOT done`;
  for (const { runId } of due) await stage(site, batchId, runId, target);
}
