import { required } from "@/lib/core/required";
import type { Site } from "@/lib/operations/context";
import { RunStatus } from "@/lib/platform/generated/enums";
import { readRelease } from "@/lib/platform/package-root";
import { ALIVE, LISTED } from "./heartbeat";
import { readQueues } from "./read-queues";
import type { Status, WorkerStatus } from "./status-view";

export type SiteState = Omit<Status, "recent_calls" | "unreadable_keys">;

const WORKERS = `
  SELECT id, host, pid, release, ${ALIVE} AS alive, "startedAt",
    greatest(0, extract(epoch FROM now() - "seenAt"))::float8 AS silent_seconds,
    "callsInFlight" AS calls_in_flight, "memoryBytes" AS memory_bytes
  FROM "WorkerHeartbeat" WHERE ${LISTED} ORDER BY alive DESC, "startedAt" DESC LIMIT 500`;

const DATABASE = `
  SELECT pg_database_size(current_database())::float8 AS bytes, max(migration_name) AS migration FROM _prisma_migrations`;

/** What the status page and the metrics share. All of it is read from the database and the queue, so any process gives the same. */
export async function readState(site: Site): Promise<SiteState> {
  const [queues, workers, database, runs, backup] = await Promise.all([
    readQueues(site),
    site.pool.query<Omit<WorkerStatus, "started_at"> & { startedAt: Date }>(WORKERS),
    site.pool.query<Status["database"]>(DATABASE),
    site.db.run.groupBy({ by: "status", _count: true }),
    site.db.auditEvent.findFirst({ where: { action: "site.back_up" }, orderBy: { id: "desc" } }),
  ]);
  return {
    release: readRelease(site.settings.packageRoot),
    database: required(database.rows[0], "size of the database"),
    queue: { backend: site.queues.backend, ok: queues !== null },
    last_backup_at: backup?.at.toISOString() ?? null,
    runs: Object.fromEntries(
      Object.values(RunStatus).map((status) => [
        status,
        runs.find((group) => group.status === status)?._count ?? 0,
      ]),
    ),
    workers: workers.rows.map(({ startedAt, ...worker }) => ({
      ...worker,
      started_at: startedAt.toISOString(),
    })),
    queues: queues ?? [],
  };
}
