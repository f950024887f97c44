import { pauseForFault, PROMPT_VERSION_PAUSE } from "@/lib/core/engine/pause-reason";
import { JUDGE_PROMPT_VERSION } from "@/lib/core/judging/judge-prompt";
import { finishControls, pauseBatchFor } from "@/lib/operations/judging/change-batch";
import { loadGrading } from "@/lib/operations/judging/load-grading";
import { enrolRuns, stageScorings } from "@/lib/operations/judging/stage-regrade";
import { fromJson } from "@/lib/platform/database";
import type { TaskSetback } from "@/workers/calls/count-fault";
import type { Engine } from "@/workers/engine";

/** A regrade can need a hundred thousand calls. The sweep tops the queue up. */
const QUEUED_AT_ONCE = 3000;

/** Brings a batch up to date from Postgres alone: queues what has no job, scores what is judged, or pauses it. */
export async function advanceBatch(engine: Engine, id: string): Promise<void> {
  const { site } = engine;
  const batch = await site.db.batch.findUniqueOrThrow({ where: { id } });
  const grading = await loadGrading(site.db, batch.gradingId);
  if (batch.status !== "running") {
    for (const { endpointId } of grading.judges) await engine.queueOf(endpointId).clear(id);
    return;
  }
  if (grading.promptVersion !== JUDGE_PROMPT_VERSION)
    return pauseBatchFor(site, id, PROMPT_VERSION_PAUSE, batch.resumes);
  if (batch.kind === "regrade") await enrolRuns(site, id, grading);

  let open = 0;
  for (const [judge, { endpointId }] of grading.judges.entries()) {
    const tasks = await site.db.batchTask.findMany({
      where: { batchId: id, judge, done: false, givenUp: false },
      select: { key: true },
      orderBy: { key: "asc" },
      take: QUEUED_AT_ONCE,
    });
    open += tasks.length;
    if (tasks.length === 0) continue;
    const queue = engine.queueOf(endpointId);
    const queued = await queue.taskKeys(id);
    await Promise.all(
      tasks.filter(({ key }) => !queued.has(key)).map(({ key }) => queue.add({ batchId: id, taskKey: key })),
    );
  }
  if (batch.kind === "regrade") await stageScorings(site, id, grading);
  if (open > 0) return;

  const left = await site.db.batchTask.findMany({
    where: { batchId: id, done: false },
    select: { givenUp: true, setback: true },
  });
  if (left.some(({ givenUp }) => !givenUp)) return;
  // A control that keeps a judge from giving a valid verdict has shown something, and is no reason to stop.
  const [stuck] = left
    .map(({ setback }) => fromJson<TaskSetback>(setback))
    .filter(({ kind }) => batch.kind === "regrade" || kind !== "invalid_verdict");
  if (stuck !== undefined) await pauseBatchFor(site, id, pauseForFault(stuck.party, stuck), batch.resumes);
  else if (batch.kind === "controls") await finishControls(site, id);
}
