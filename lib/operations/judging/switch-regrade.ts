import { ArgusError } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import { rankBoard } from "@/lib/operations/boards/rank-board";
import type { Context } from "@/lib/operations/context";
import { nudge } from "@/lib/operations/nudge";
import { requireMaintainer } from "@/lib/operations/permissions";
import { writeScoring } from "@/lib/operations/runs/save-scoring";
import type { Queryable } from "@/lib/platform/database";
import type { BatchView } from "./batch-view";
import { carryOver } from "./carry-over";
import { lockBatch } from "./change-batch";
import { getBatch, hasSimulatedJudge, placeOfGrading } from "./get-batch";
import { loadGrading, type LoadedGrading } from "./load-grading";
import { gradedOtherwise } from "./regrade-work";
import { stagedScorings, type StagedRun } from "./staged-scorings";

const LONGEST_SWITCH_MS = 600_000;

async function moveCompleted(tx: Queryable, staged: StagedRun[], target: LoadedGrading): Promise<void> {
  const simulatedJudge = await hasSimulatedJudge(tx, target);
  for (const { run, rows } of staged) {
    await writeScoring(tx, rows);
    const simulatedReply = await tx.batchTask.findFirst({
      where: { runId: run.id, simulated: true, batch: { gradingId: target.id } },
      select: { key: true },
    });
    const simulated = run.simulated || simulatedJudge || simulatedReply !== null;
    await tx.run.update({ where: { id: run.id }, data: { gradingId: target.id, simulated } });
  }
  const published = staged.filter(({ run }) => run.review === "published");
  // Ranked here and not by the workers, so that the new scores never show without their ranks.
  for (const id of [
    ...new Set(published.flatMap(({ rows }) => rows.boards.map((board) => board.id))),
  ].sort()) {
    await tx.board.update({ where: { id }, data: { edition: { increment: 1 } }, select: { id: true } });
    await rankBoard({ db: tx }, id);
  }
}

async function moveUnfinished(tx: Queryable, target: LoadedGrading): Promise<string[]> {
  const runs = await tx.run.findMany({ where: gradedOtherwise(target) });
  for (const { id, gradingId } of runs) {
    await carryOver(tx, id, gradingId, target.id);
    await tx.setback.deleteMany({ where: { runId: id, party: "judge" } });
    await tx.run.update({ where: { id }, data: { gradingId: target.id } });
  }
  return runs.map(({ id }) => id);
}

/** Every run, score and rank changes in one transaction. The earlier boards stay as they were. */
export async function switchRegrade(ctx: Context, id: string): Promise<BatchView> {
  requireMaintainer(ctx.actor);
  const unfinished = await ctx.db.$transaction(
    async (tx) => {
      const batch = await lockBatch(tx, id, ["running"], "switched to");
      if (batch.kind !== "regrade") throw new ArgusError("conflict", "Only a regrade can be switched to.");
      const target = await loadGrading(tx, batch.gradingId);
      const { superseded, ...place } = await placeOfGrading(tx, target);
      if (superseded)
        throw new ArgusError(
          "conflict",
          "The split's judges, rubrics or questions have changed again. Cancel this regrade.",
        );

      // No run can now complete, be published or get a ruling until the switch is over.
      await tx.$executeRaw`SELECT 1 FROM "Run" WHERE "questionSetId" = ${target.questionSetId} ORDER BY id FOR NO KEY UPDATE`;
      const staged = await stagedScorings(tx, id, target);
      if (staged === null)
        throw new ArgusError(
          "conflict",
          "Some runs are still being regraded. Switch when the regrade is ready.",
        );
      await moveCompleted(tx, staged, target);
      const moved = await moveUnfinished(tx, target);
      await tx.batch.update({ where: { id }, data: { status: "finished", endedAt: new Date() } });
      await tx.$executeRaw`UPDATE "BatchRun" SET scoring = NULL WHERE "batchId" = ${id}`;
      await audit(tx, ctx.actor, "regrade.switch", id, {
        ...place,
        grading: target.id,
        runs: staged.length + moved.length,
      });
      for (const { run } of staged)
        await audit(tx, ctx.actor, "run.regrade", run.id, { from: run.gradingId, to: target.id });
      return moved;
    },
    { timeout: LONGEST_SWITCH_MS },
  );
  await Promise.all(unfinished.map((runId) => nudge(ctx, { kind: "advance", id: runId })));
  return getBatch(ctx, id);
}
