import { openWork } from "@/lib/core/engine/open-work";
import {
  BASELINE_PAUSE,
  DEADLINE_PAUSE,
  pauseForStuckCalls,
  PROMPT_VERSION_PAUSE,
  SCORING_PAUSE,
} from "@/lib/core/engine/pause-reason";
import type { Task } from "@/lib/core/engine/task";
import { PROMPT_VERSION } from "@/lib/core/engine/turn-prompt";
import type { FaultKind } from "@/lib/core/fault";
import { JUDGE_PROMPT_VERSION } from "@/lib/core/judging/judge-prompt";
import { settleRankings } from "@/lib/operations/retrieval/settle-rankings";
import { completeRun } from "@/lib/operations/runs/complete-run";
import { deadlineFrom } from "@/lib/operations/runs/deadline";
import { ACTIVE } from "@/lib/operations/runs/find-run";
import {
  forgetFrozenRun,
  loadFrozenRun,
  revisionFor,
  type FrozenRun,
} from "@/lib/operations/runs/frozen-run";
import { loadSaved } from "@/lib/operations/runs/load-saved";
import { pauseRunFor } from "@/lib/operations/runs/pause-run";
import type { Engine } from "./engine";
import { isOutageError } from "./outlast-outage";
import { rankByBaseline } from "./rank-by-baseline";

function endpointsOf({ model, judges, reader, retriever }: FrozenRun): Set<string> {
  return new Set([model, ...judges, reader, retriever].flatMap((revision) => revision?.endpointId ?? []));
}

async function queueMissing(engine: Engine, run: FrozenRun, tasks: Task[]): Promise<void> {
  for (const endpointId of endpointsOf(run)) {
    const own = tasks.filter((task) => revisionFor(run, task).endpointId === endpointId);
    if (own.length === 0) continue;
    const queued = await engine.queueOf(endpointId).taskKeys(run.id);
    await engine.dispatch(
      run,
      own.filter(({ key }) => !queued.has(key)),
    );
  }
}

/** Brings a run up to date from Postgres alone: scores it, pauses it, or queues whatever is ready and has no job. */
export async function advanceRun(engine: Engine, id: string): Promise<void> {
  const { site } = engine;
  const row = await site.db.run.findUnique({
    where: { id },
    include: {
      grading: true,
      questionSet: { select: { split: true } },
      _count: { select: { pauses: true } },
    },
  });
  if (row === null || row.admittedAt === null || row.status === "completed") return forgetFrozenRun(id);
  const { split } = row.questionSet;
  const run = await loadFrozenRun(site.db, id, { gradingId: row.gradingId, visibility: split.visibility });
  if (!ACTIVE.includes(row.status)) {
    for (const endpointId of endpointsOf(run)) await engine.queueOf(endpointId).clear(id);
    return;
  }

  const pausesSeen = row._count.pauses;
  if (row.promptVersion !== PROMPT_VERSION || row.grading.promptVersion !== JUDGE_PROMPT_VERSION) {
    return pauseRunFor(site, id, PROMPT_VERSION_PAUSE, pausesSeen);
  }
  const now = new Date();
  if (row.status === "queued") {
    const data = {
      status: "running",
      startedAt: now,
      deadlineAt: deadlineFrom(now, split),
    } as const;
    // An outage that ended an earlier run says nothing about this one.
    for (const endpointId of endpointsOf(run)) {
      await site.db.endpoint.updateMany({
        where: { id: endpointId, failingTasks: { gt: 0 } },
        data: { failingTasks: 0, holds: 0 },
      });
    }
    const { count } = await site.db.run.updateMany({ where: { id, status: "queued" }, data });
    if (count > 0) site.log.info({ run: id }, "run started");
  }

  if (run.awaitsRankings) {
    if (row.rankingSource === "baseline" && !(await rankByBaseline(engine, row))) {
      return pauseRunFor(site, id, BASELINE_PAUSE, pausesSeen);
    }
    if (await settleRankings(site, id)) return advanceRun(engine, id);
    if (run.retriever === null) return;
  }

  const { ready, unanswered } = openWork(run.plan, run.judges.length, await loadSaved(site.db, run));
  if (ready.length === 0) {
    if (run.awaitsRankings) return engine.advanceSoon(id);
    try {
      await completeRun(site, id, run.gradingId);
    } catch (error) {
      if (isOutageError(error) || site.pool.ending) throw error;
      site.log.error({ error, run: id }, "a run could not be scored");
      await pauseRunFor(site, id, SCORING_PAUSE, pausesSeen);
    }
    return forgetFrozenRun(id);
  }
  if ((run.awaitsRankings || unanswered.length > 0) && row.deadlineAt !== null && row.deadlineAt <= now) {
    return pauseRunFor(site, id, DEADLINE_PAUSE, pausesSeen);
  }

  const readyKeys = new Set(ready.map(({ key }) => key));
  const givenUp = await site.db.setback.findMany({
    where: { runId: id, givenUp: true },
    orderBy: { at: "desc" },
  });
  const stuck = givenUp.filter(({ taskKey }) => readyKeys.has(taskKey));
  const [latest] = stuck;
  if (latest !== undefined && stuck.length === ready.length) {
    const count = stuck.filter(({ party }) => party === latest.party).length;
    return pauseRunFor(
      site,
      id,
      pauseForStuckCalls(latest.party, { ...latest, kind: latest.kind as FaultKind }, count),
      pausesSeen,
    );
  }
  const stuckKeys = new Set(stuck.map(({ taskKey }) => taskKey));
  await queueMissing(
    engine,
    run,
    ready.filter(({ key }) => !stuckKeys.has(key)),
  );
}
