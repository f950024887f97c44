import type { JobsOptions } from "bullmq";
import { concurrencyOf } from "@/lib/core/engine/back-off";
import type { Task } from "@/lib/core/engine/task";
import type { Site } from "@/lib/operations/context";
import type { Endpoint } from "@/lib/platform/generated/client";
import { BATCH_JOB, endpointQueueName, type BatchJob, type CallJob } from "@/lib/platform/jobs";
import { fairTurns } from "./fair-turns";
import { groupCommit } from "@/lib/platform/group-commit";

export type Limits = Pick<Endpoint, "maxConcurrency" | "throttledTo" | "requestsPerMinute">;

type Addition = { runId: string; task: Task } | BatchJob;

export interface EndpointQueue {
  /** Does nothing where the task already has a job. */
  add(addition: Addition): Promise<void>;
  /** The keys of the run's tasks that have a job. */
  taskKeys(runId: string): Promise<Set<string>>;
  /** Drops a run's waiting jobs, which would otherwise each use up a request of the endpoint's minute. */
  clear(runId: string): Promise<void>;
  applyLimits(limits: Limits): Promise<void>;
  hold(untilMs: number): Promise<void>;
}

const OBSERVATION_LIFE_MS = 250;
/** On Postgres, BullMQ makes two temporary tables for each bulk, which costs more than adding a few jobs singly. */
const WORTH_A_BULK = 6;
/**
 * Runs share transcriptions, so a reader's job is filed under this and not under its run. The first run to want
 * one makes the call, and the sweep then finds it saved for the others.
 */
const SHARED = "shared";

function jobIdOf(runId: string, taskKey: string): string {
  return `${runId}_${taskKey}`;
}

/** Short windows spread requests evenly: one window a minute would allow two minutes' worth at its edge. */
function paceOf(requestsPerMinute: number): { max: number; duration: number } {
  const max = Math.ceil(requestsPerMinute / 600);
  return { max, duration: Math.ceil((60_000 * max) / requestsPerMinute) };
}

export function endpointQueue({ db, queues }: Site, endpointId: string): EndpointQueue {
  const open = () => queues.get(endpointQueueName(endpointId));
  const turns = fairTurns();
  let observedAt = -Infinity;

  /** The limits live in the queue so that they hold across workers. They are compared each time, as Redis may have been wiped. */
  async function applyLimits(limits: Limits): Promise<void> {
    const queue = await open();
    const meta = await queue.getMeta();
    const concurrency = concurrencyOf(limits);
    if (meta.concurrency !== concurrency) await queue.setGlobalConcurrency(concurrency);
    const pace = limits.requestsPerMinute === null ? undefined : paceOf(limits.requestsPerMinute);
    if (meta.max === pace?.max && meta.duration === pace?.duration) return;
    await (pace ? queue.setGlobalRateLimit(pace.max, pace.duration) : queue.removeGlobalRateLimit());
  }

  async function observe(): Promise<void> {
    const queue = await open();
    const [limits, [head], waiting] = await Promise.all([
      db.endpoint.findUniqueOrThrow({ where: { id: endpointId } }),
      queue.getPrioritized(0, 0),
      queue.getPrioritizedCount(),
    ]);
    await applyLimits(limits);
    turns.observe(head?.priority, waiting);
    observedAt = performance.now();
  }

  async function taskKeysIn(
    owners: string[],
    states: ("active" | "prioritized" | "wait" | "delayed")[],
  ): Promise<string[]> {
    const ids = await (await open()).getRanges(states, 0, -1);
    return owners
      .map((owner) => jobIdOf(owner, ""))
      .flatMap((prefix) => ids.filter((id) => id.startsWith(prefix)).map((id) => id.slice(prefix.length)));
  }

  function jobOf(addition: Addition): { name: string; data: CallJob | BatchJob; opts: JobsOptions } {
    if ("batchId" in addition) {
      const { batchId, taskKey } = addition;
      const opts = { jobId: jobIdOf(batchId, taskKey), priority: turns.priorityOf(batchId) };
      return { name: BATCH_JOB, data: addition, opts };
    }
    const { runId, task } = addition;
    const jobId = jobIdOf(task.role === "reader" ? SHARED : runId, task.key);
    const opts = { jobId, priority: turns.priorityOf(runId, task) };
    return { name: task.role, data: { runId, taskKey: task.key }, opts };
  }

  return {
    add: groupCommit<Addition>(async (additions) => {
      if (performance.now() - observedAt > OBSERVATION_LIFE_MS) await observe();
      const [queue, jobs] = [await open(), additions.map(jobOf)];
      if (queues.backend === "redis" || jobs.length >= WORTH_A_BULK) await queue.addBulk(jobs);
      else for (const { name, data, opts } of jobs) await queue.add(name, data, opts);
    }),
    taskKeys: async (runId) =>
      new Set(await taskKeysIn([runId, SHARED], ["prioritized", "wait", "delayed", "active"])),
    async clear(runId) {
      const queue = await open();
      for (const key of await taskKeysIn([runId], ["prioritized", "wait", "delayed"]))
        await queue.remove(jobIdOf(runId, key));
    },
    applyLimits,
    hold: async (untilMs) => (await open()).rateLimit(Math.max(1, untilMs - Date.now())),
  };
}
