import {
  createPostgresBackend,
  createRedisBackend,
  withBackend,
  type Processor,
  type Queue,
  type Worker,
} from "bullmq";
import { Redis } from "ioredis";
import { ArgusError } from "@/lib/core/argus-error";
import { openPool } from "./database";
import type { Log } from "./log";

export type JobQueue = Omit<Queue<unknown, void>, "getBackend" | "opts">;
export type JobWorker = Pick<Worker<unknown, void>, "close" | "concurrency">;

export interface Queues {
  backend: "redis" | "postgres";
  get(name: string): Promise<JobQueue>;
  consume(name: string, processor: Processor<unknown, void>, concurrency: number): Promise<JobWorker>;
  /** Throws, with advice, unless the queue answers and will keep its jobs. */
  check(): Promise<void>;
  close(): Promise<void>;
}

/** A retained job would silently block a new one with the same id, so none is kept. */
const QUEUE_OPTIONS = {
  defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  streams: { events: { maxLen: 100 } },
};

/** Short locks free a killed worker's jobs in seconds. Stalling is never a job's own fault, so it has no limit. */
const WORKER_OPTIONS = {
  lockDuration: 10_000,
  lockRenewTime: 3_000,
  stalledInterval: 2_000,
  maxStalledCount: 1_000_000,
  runRetryDelay: 500,
  maximumRateLimitDelay: 1_000,
};

interface Backend {
  queue(name: string): JobQueue;
  worker(name: string, processor: Processor<unknown, void>, concurrency: number): Worker<unknown, void>;
  check(): Promise<void>;
  close(): Promise<void>;
}

function redisBackend(url: string, log: Log): Backend {
  const { Queue, Worker } = withBackend(createRedisBackend);
  const connection = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => 500 });
  connection.setMaxListeners(0).on("error", (error) => log.debug({ error }, "Redis did not answer"));
  return {
    queue: (name) => new Queue(name, { connection, ...QUEUE_OPTIONS }),
    worker: (name, processor, concurrency) =>
      new Worker(name, processor, { connection, concurrency, ...WORKER_OPTIONS }),
    async check() {
      // INFO, since hosted Redis often forbids CONFIG.
      const policy = /maxmemory_policy:(\S+)/.exec(await connection.info("memory"))?.[1];
      if (policy !== undefined && policy !== "noeviction") {
        throw new ArgusError(
          "invalid",
          `Redis would drop jobs: set its maxmemory-policy to noeviction, not ${policy}.`,
        );
      }
    },
    close: async () => connection.disconnect(),
  };
}

function postgresBackend(connectionString: string, log: Log): Backend {
  const { Queue, Worker } = withBackend(createPostgresBackend);
  const poolOf = (max: number) => openPool({ connectionString, max, options: "-c search_path=bullmq" }, log);
  // Each endpoint's Queue listens to it.
  const connection = poolOf(4).setMaxListeners(0);
  return {
    queue: (name) => new Queue(name, { connection, ...QUEUE_OPTIONS }) as unknown as JobQueue,
    worker(name, processor, concurrency) {
      // A Worker keeps one connection for LISTEN, so it cannot share a bounded pool.
      const own = poolOf(3);
      const worker = new Worker(name, processor, { connection: own, concurrency, ...WORKER_OPTIONS });
      worker.once("closed", () => void own.end());
      return worker as unknown as Worker<unknown, void>;
    },
    check: async () => void (await connection.query("SELECT 1")),
    close: () => connection.end(),
  };
}

export function openQueues(databaseUrl: string, redisUrl: string | null, log: Log): Queues {
  const backend = redisUrl === null ? postgresBackend(databaseUrl, log) : redisBackend(redisUrl, log);
  const open = new Map<string, JobQueue>();
  const report = (error: Error): void => log.debug({ error }, "the queue reported an error");

  /** BullMQ remembers a failed first connection for ever, so such an instance is thrown away. */
  async function ready(instance: JobQueue | Worker<unknown, void>, discard: () => void): Promise<void> {
    try {
      await instance.waitUntilReady();
    } catch (error) {
      discard();
      await instance.close().catch(report);
      throw error;
    }
  }

  return {
    backend: redisUrl === null ? "postgres" : "redis",
    async get(name) {
      let queue = open.get(name);
      if (queue === undefined) {
        queue = backend.queue(name);
        queue.on("error", report);
        open.set(name, queue);
      }
      await ready(queue, () => open.delete(name));
      return queue;
    },
    async consume(name, processor, concurrency) {
      const worker = backend.worker(name, processor, concurrency).on("error", report);
      worker.on("stalled", (job) =>
        log.warn({ queue: name, job }, "a job lost its lock, and is queued again"),
      );
      await ready(worker, () => undefined);
      return worker;
    },
    check: backend.check,
    async close() {
      // Queues share the backend's connection and hold nothing else.
      open.clear();
      await backend.close();
    },
  };
}
