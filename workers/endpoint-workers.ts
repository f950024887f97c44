import { DelayedError, Worker, type Job } from "bullmq";
import { concurrencyOf } from "@/lib/core/engine/back-off";
import { busyEndpoints } from "@/lib/operations/endpoints/busy-endpoints";
import { BATCH_JOB, batchJobSchema, callJobSchema, endpointQueueName } from "@/lib/platform/jobs";
import type { JobWorker } from "@/lib/platform/queues";
import { makeBatchCall } from "./batches/make-batch-call";
import type { CallsInFlight } from "./calls-in-flight";
import { makeCall, type Next } from "./calls/make-call";
import type { Engine } from "./engine";

const IDLE_LIFE_MS = 15_000;

export interface EndpointWorkers {
  /** Opens a BullMQ Worker for each endpoint of an active run, keeps its limits current, and closes idle ones. */
  sync(): Promise<void>;
  /** Takes no more jobs, and waits for those in hand. */
  close(): Promise<void>;
}

export function endpointWorkers(engine: Engine, inFlight: CallsInFlight): EndpointWorkers {
  const { site } = engine;
  const workers = new Map<string, { worker: JobWorker; wantedAt: number }>();
  const closing = new Set<Promise<void>>();
  let closed = false;

  async function handle(endpointId: string, job: Job<unknown, void>): Promise<void> {
    const data = job.name === BATCH_JOB ? batchJobSchema.parse(job.data) : callJobSchema.parse(job.data);
    const runId = "batchId" in data ? data.batchId : data.runId;
    const call = (signal: AbortSignal): Promise<Next> =>
      "batchId" in data
        ? makeBatchCall(engine, endpointId, data, signal)
        : makeCall(engine, endpointId, data, signal);
    const next = await inFlight.track({ id: job.id ?? "", runId, role: job.name }, (signal) =>
      call(signal).catch((error: unknown): Next => {
        // BullMQ would store the message, so it gets none. The sweep queues the task again if it is still due.
        if (!signal.aborted) site.log.error({ error, run: runId }, "a job failed");
        return { kind: "done" };
      }),
    );
    if (next.kind === "retry") {
      await job.moveToDelayed(next.at, job.token);
      throw new DelayedError();
    }
    if (next.kind === "held") {
      await engine.queueOf(endpointId).hold(next.until);
      throw Worker.RateLimitError();
    }
  }

  function retire(endpointId: string, worker: JobWorker): void {
    workers.delete(endpointId);
    const done: Promise<void> = worker
      .close()
      .catch((error: unknown) => site.log.debug({ error }, "a queue worker did not close cleanly"))
      .finally(() => closing.delete(done));
    closing.add(done);
  }

  return {
    async sync() {
      for (const { id, ...limits } of await busyEndpoints(site)) {
        await engine.queueOf(id).applyLimits(limits);
        const concurrency = concurrencyOf(limits);
        const worker =
          workers.get(id)?.worker ??
          (await site.queues.consume(endpointQueueName(id), (job) => handle(id, job), concurrency));
        worker.concurrency = concurrency;
        workers.set(id, { worker, wantedAt: performance.now() });
      }
      for (const [id, { worker, wantedAt }] of workers) {
        if (closed || performance.now() - wantedAt > IDLE_LIFE_MS) retire(id, worker);
      }
    },
    async close() {
      closed = true;
      for (const [id, { worker }] of workers) retire(id, worker);
      await Promise.all(closing);
    },
  };
}
