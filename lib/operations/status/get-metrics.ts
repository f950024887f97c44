import { timingSafeEqual } from "node:crypto";
import { Gauge, Registry } from "prom-client";
import type { Context, Site } from "@/lib/operations/context";
import { requireMaintainer } from "@/lib/operations/permissions";
import { hashToken } from "@/lib/platform/secrets";
import { registerCallMetrics } from "./call-metrics";
import { readState, type SiteState } from "./read-state";
import { tallyCalls } from "./tally-calls";

type Sample = [value: number, labels?: Record<string, string>];

export function isMetricsToken({ settings: { metricsToken } }: Site, token: string): boolean {
  return (
    metricsToken !== null &&
    timingSafeEqual(Buffer.from(hashToken(token)), Buffer.from(hashToken(metricsToken)))
  );
}

function gaugesOf(state: SiteState): [name: string, help: string, samples: Sample[]][] {
  const alive = state.workers.filter((worker) => worker.alive);
  const jobs = state.queues.flatMap((queue) =>
    (["waiting", "active", "delayed"] as const).map((state): Sample => [
      queue[state],
      { queue: queue.name, state },
    ]),
  );
  return [
    ["argus_info", "The release of the process that answered.", [[1, { release: state.release }]]],
    ["argus_workers", "Workers heard from in the last 30 seconds.", [[alive.length]]],
    [
      "argus_worker_memory_bytes",
      "Resident memory of the largest worker.",
      [[Math.max(0, ...alive.map((worker) => worker.memory_bytes))]],
    ],
    ["argus_queue_up", "1 when the queue answers.", [[Number(state.queue.ok)]]],
    ["argus_queue_jobs", "Jobs in the control queue and in those of the endpoints in use.", jobs],
    [
      "argus_runs",
      "Runs by status.",
      Object.entries(state.runs).map(([status, count]) => [count, { status }]),
    ],
    ["argus_database_bytes", "Size of the database.", [[state.database.bytes]]],
    [
      "argus_last_backup_timestamp_seconds",
      "When the last backup ended; 0 if there has been none.",
      [[state.last_backup_at === null ? 0 : Date.parse(state.last_backup_at) / 1000]],
    ],
  ];
}

/** The whole site's figures in Prometheus's text format. No process keeps any, so it does not matter which is asked. */
export async function getMetrics(ctx: Context): Promise<{ contentType: string; text: string }> {
  requireMaintainer(ctx.actor);
  const [state, calls] = await Promise.all([readState(ctx), tallyCalls(ctx.pool)]);
  const registry = new Registry();
  for (const [name, help, samples] of gaugesOf(state).filter(([, , samples]) => samples.length > 0)) {
    const gauge = new Gauge({
      name,
      help,
      labelNames: Object.keys(samples[0]?.[1] ?? {}),
      registers: [registry],
    });
    for (const [value, labels = {}] of samples) gauge.set(labels, value);
  }
  registerCallMetrics(registry, calls);
  return { contentType: registry.contentType, text: await registry.metrics() };
}
