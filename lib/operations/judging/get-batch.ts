import { notFound } from "@/lib/core/argus-error";
import type { PauseReason } from "@/lib/core/engine/pause-reason";
import { JUDGE_PROMPT_VERSION } from "@/lib/core/judging/judge-prompt";
import { judgesFor } from "@/lib/operations/benchmarks/current-grading";
import type { Context } from "@/lib/operations/context";
import { requireMaintainer } from "@/lib/operations/permissions";
import { fromJson, type Queryable } from "@/lib/platform/database";
import type { BatchStatus } from "@/lib/platform/generated/client";
import type { BatchView } from "./batch-view";
import { controlResults } from "./control-results";
import { regradeEffects } from "./estimate-regrade";
import { loadGrading, type LoadedGrading } from "./load-grading";
import { cellChanges, stagedScorings } from "./staged-scorings";

export const OPEN: BatchStatus[] = ["running", "paused"];

export async function placeOfGrading(
  db: Queryable,
  grading: LoadedGrading,
): Promise<Pick<BatchView, "benchmark" | "split" | "superseded">> {
  const { split, currentAnswerKeyId, ...counts } = await db.questionSet.findUniqueOrThrow({
    where: { id: grading.questionSetId },
    select: {
      currentAnswerKeyId: true,
      subquestionCount: true,
      keyedCount: true,
      split: { include: { benchmark: true } },
    },
  });
  const current =
    split.currentQuestionSetId === grading.questionSetId &&
    currentAnswerKeyId === grading.answerKeyId &&
    judgesFor(counts, split.benchmark).join() === grading.judgeRevisionIds.join() &&
    grading.promptVersion === JUDGE_PROMPT_VERSION;
  return { benchmark: split.benchmark.slug, split: split.name, superseded: !current };
}

export async function hasSimulatedJudge(
  db: Queryable,
  { judgeRevisionIds }: { judgeRevisionIds: string[] },
): Promise<boolean> {
  return (
    (await db.endpointRevision.count({
      where: { id: { in: judgeRevisionIds }, endpoint: { simulated: true } },
    })) > 0
  );
}

export async function getBatch({ db, actor }: Context, id: string): Promise<BatchView> {
  requireMaintainer(actor);
  const batch = await db.batch.findUnique({ where: { id } });
  if (batch === null) throw notFound("batch");
  const grading = await loadGrading(db, batch.gradingId);
  const [{ simulated, ...progress }] = await db.$queryRaw<
    [BatchView["progress"] & { simulated: boolean | null }]
  >`
    SELECT count(*)::int AS total, count(*) FILTER (WHERE done)::int AS done,
      count(*) FILTER (WHERE "givenUp" AND NOT done)::int AS stuck, bool_or(simulated) AS simulated
    FROM "BatchTask" WHERE "batchId" = ${id}`;
  const regrading = batch.kind === "regrade" && OPEN.includes(batch.status);
  const settled = regrading && batch.status === "running" && progress.done === progress.total;
  const staged = settled ? await stagedScorings(db, id, grading) : null;

  return {
    id,
    kind: batch.kind,
    ...(await placeOfGrading(db, grading)),
    grading: grading.id,
    judges: grading.judges.map(({ model }) => model),
    simulated: simulated === true || (await hasSimulatedJudge(db, grading)),
    status: staged === null ? batch.status : "ready",
    pause: batch.status === "paused" ? fromJson<PauseReason>(batch.pause) : null,
    progress,
    created_at: batch.createdAt.toISOString(),
    ended_at: batch.endedAt?.toISOString() ?? null,
    controls:
      batch.kind === "controls" && batch.status === "finished" ? await controlResults(db, batch) : null,
    effects: regrading ? await regradeEffects(db, grading) : null,
    changes: staged === null ? [] : await cellChanges(db, staged, grading),
  };
}
