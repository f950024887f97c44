import { z } from "zod";

const moment = z.iso.datetime();

const workerSchema = z.object({
  id: z.string(),
  host: z.string(),
  pid: z.int(),
  release: z.string(),
  alive: z.boolean().describe("Heard from in the last 30 seconds. One that died is listed for an hour"),
  started_at: moment,
  silent_seconds: z.number(),
  calls_in_flight: z.int(),
  memory_bytes: z.number(),
});
export type WorkerStatus = z.infer<typeof workerSchema>;

const queueSchema = z.object({
  name: z.string(),
  endpoint: z
    .object({
      id: z.string(),
      name: z.string(),
      organization: z.string(),
      simulated: z.boolean(),
      max_concurrency: z.int(),
      concurrency: z.int().describe("Below max_concurrency while the endpoint is throttling"),
      held: z.boolean().describe("Calls are held back for a moment, after faults"),
    })
    .nullable()
    .describe("Null for the control queue, which advances runs and ranks boards"),
  waiting: z.int(),
  active: z.int(),
  delayed: z.int().describe("Waiting to be tried again"),
});
export type QueueStatus = z.infer<typeof queueSchema>;

const callsSchema = z.object({
  role: z.string(),
  simulated: z.boolean(),
  calls: z.int(),
  faults: z.record(z.string(), z.int()),
  median_latency_ms: z.number().nullable(),
  p95_latency_ms: z.number().nullable(),
});
export type RecentCalls = z.infer<typeof callsSchema>;

export const statusSchema = z.object({
  release: z.string(),
  database: z.object({ bytes: z.number(), migration: z.string() }),
  queue: z.object({ backend: z.enum(["redis", "postgres"]), ok: z.boolean() }),
  last_backup_at: moment.nullable(),
  runs: z.record(z.string(), z.int()).describe("How many have each status"),
  workers: z.array(workerSchema),
  queues: z.array(queueSchema).describe("Those in use; empty while the queue does not answer"),
  recent_calls: z.array(callsSchema).describe("In the last 15 minutes"),
  unreadable_keys: z.int().describe("Stored keys that this ARGUS_SECRET cannot open"),
});
export type Status = z.infer<typeof statusSchema>;
