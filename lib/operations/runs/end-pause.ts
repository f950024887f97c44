import { ArgusError } from "@/lib/core/argus-error";
import { currentGrading } from "@/lib/operations/benchmarks/current-grading";
import type { Actor } from "@/lib/operations/context";
import { carryOver } from "@/lib/operations/judging/carry-over";
import { isMaintainer } from "@/lib/operations/permissions";
import type { Queryable } from "@/lib/platform/database";
import type { Pause } from "@/lib/platform/generated/client";
import { requireStatus, type StoredRun } from "./find-run";

export async function currentPause(
  tx: Queryable,
  actor: Actor,
  run: StoredRun,
  done: string,
): Promise<Pause> {
  requireStatus(run, ["paused"], done);
  const pause = await tx.pause.findFirstOrThrow({ where: { runId: run.id, endedAt: null } });
  if (pause.code === "by_maintainer" && !isMaintainer(actor)) {
    throw new ArgusError("forbidden", "A maintainer paused this run, so only a maintainer can resume it.");
  }
  return pause;
}

/** Hands the run back to the workers, with every task's tries counted afresh. */
export async function endPause(
  tx: Queryable,
  run: StoredRun,
  pause: Pause,
  deadlineAt: Date | null,
): Promise<void> {
  await tx.pause.update({ where: { id: pause.id }, data: { endedAt: new Date() } });

  const revisionIds = {
    endpoint: [run.revisionId],
    judge: run.grading.judgeRevisionIds,
    reader: run.readerRevisionId === null ? [] : [run.readerRevisionId],
    retriever: run.retrieverRevisionId === null ? [] : [run.retrieverRevisionId],
    generator: [run.revisionId],
    platform: [],
  }[pause.party];
  await tx.endpoint.updateMany({
    where: { revisions: { some: { id: { in: revisionIds } } } },
    data: { failingTasks: 0, holds: 0 },
  });
  // After the endpoint is locked, so that a fault being counted now is either deleted here or sees the resume.
  await tx.setback.deleteMany({ where: { runId: run.id } });

  // Where the judge failed and has been replaced, the saved answers go to the new one.
  const gradingId =
    pause.party === "judge" ? (await currentGrading(tx, run.questionSetId)).id : run.gradingId;
  await carryOver(tx, run.id, run.gradingId, gradingId);
  const status = run.startedAt === null ? "queued" : "running";
  await tx.run.update({ where: { id: run.id }, data: { status, deadlineAt, gradingId } });
}
