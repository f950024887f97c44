import { LRUCache } from "lru-cache";
import { STALLED_PAUSE } from "@/lib/core/engine/pause-reason";
import type { Task } from "@/lib/core/engine/task";
import type { Site } from "@/lib/operations/context";
import { pauseBatchFor } from "@/lib/operations/judging/change-batch";
import { loadFrozenRun, revisionFor, type FrozenRun } from "@/lib/operations/runs/frozen-run";
import { pauseRunFor } from "@/lib/operations/runs/pause-run";
import { groupCommit } from "@/lib/platform/group-commit";
import type { BatchJob } from "@/lib/platform/jobs";
import { advanceRun } from "./advance-run";
import { advancer } from "./advancer";
import { advanceBatch } from "./batches/advance-batch";
import { saveBatchVerdicts, type BatchVerdict } from "./batches/save-batch-verdicts";
import { readTaskStates, type TaskState } from "./batches/task-state";
import { readCallStates, type CallState, type StateRequest } from "./calls/call-state";
import { imageLoader, type ImageLoader } from "./calls/load-images";
import { recordRecoveries } from "./calls/record-recovery";
import { saveCalls, type CallRecord } from "./calls/save-calls";
import { endpointQueue, type EndpointQueue } from "./endpoint-queue";
import { outlastOutage } from "./outlast-outage";

/** What the jobs of one worker process share. It holds caches and batches, and no truth. */
export interface Engine {
  site: Site;
  persist<T>(work: () => Promise<T>): Promise<T>;
  loadRun(runId: string): Promise<FrozenRun>;
  readState(request: StateRequest): Promise<CallState>;
  loadImages: ImageLoader;
  save(record: CallRecord): Promise<void>;
  recover(endpointId: string): Promise<void>;
  queueOf(endpointId: string): EndpointQueue;
  dispatch(run: FrozenRun, tasks: Task[]): Promise<void>;
  advanceSoon(runId: string): void;
  readBatchTask(job: BatchJob): Promise<TaskState | null>;
  saveBatchVerdict(verdict: BatchVerdict): Promise<void>;
  advanceBatchSoon(batchId: string): void;
}

export function createEngine(site: Site, stopped: AbortSignal): Engine {
  const persist = <T>(work: () => Promise<T>): Promise<T> => outlastOutage(work, stopped);
  const queues = new LRUCache<string, EndpointQueue>({
    max: 1000,
    memoMethod: (id) => endpointQueue(site, id),
  });

  const engine: Engine = {
    site,
    persist,
    // A run's first jobs start together, and would each plan it.
    loadRun: groupCommit<string, FrozenRun>(async (ids) => {
      const runs: FrozenRun[] = [];
      for (const id of ids) runs.push(await persist(() => loadFrozenRun(site.db, id)));
      return runs;
    }),
    readState: groupCommit<StateRequest, CallState>((requests) =>
      persist(() => readCallStates(site.pool, requests)),
    ),
    loadImages: imageLoader(site.pool, persist),
    save: groupCommit<CallRecord>((records) => persist(() => saveCalls(site.pool, records))),
    recover: groupCommit<string>((ids) => recordRecoveries(site.pool, ids)),
    queueOf: (endpointId) => queues.memo(endpointId),
    async dispatch(run, tasks) {
      await Promise.all(
        tasks.map((task) => engine.queueOf(revisionFor(run, task).endpointId).add({ runId: run.id, task })),
      );
    },
    advanceSoon: advancer(site, stopped, {
      noun: "run",
      advance: (id) => advanceRun(engine, id),
      async pause(id) {
        await pauseRunFor(site, id, STALLED_PAUSE, await site.db.pause.count({ where: { runId: id } }));
      },
    }),
    readBatchTask: groupCommit<BatchJob, TaskState | null>((jobs) =>
      persist(() => readTaskStates(site.pool, jobs)),
    ),
    saveBatchVerdict: groupCommit<BatchVerdict>((verdicts) =>
      persist(() => saveBatchVerdicts(site.pool, verdicts)),
    ),
    advanceBatchSoon: advancer(site, stopped, {
      noun: "batch",
      advance: (id) => advanceBatch(engine, id),
      async pause(id) {
        const { resumes } = await site.db.batch.findUniqueOrThrow({ where: { id } });
        await pauseBatchFor(site, id, STALLED_PAUSE, resumes);
      },
    }),
  };
  return engine;
}
