import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import type { Site } from "@/lib/operations/context";
import type { Queryable } from "@/lib/platform/database";
import { readRelease } from "@/lib/platform/package-root";

const BEAT_MS = 5_000;

/** A condition on "WorkerHeartbeat". Only the database's clock is used, so hosts need not agree on the time. */
export const ALIVE = `"seenAt" > now() - interval '30 seconds'`;

/** A worker that died stays listed for an hour. */
export const LISTED = `"seenAt" > now() - interval '1 hour'`;

const BEAT = `
  INSERT INTO "WorkerHeartbeat" (id, host, pid, release, "callsInFlight", "memoryBytes") VALUES ($1, $2, $3, $4, $5, $6)
  ON CONFLICT (id) DO UPDATE SET "seenAt" = now(), "callsInFlight" = $5, "memoryBytes" = $6`;

export interface Heartbeat {
  /** Takes the worker off the list. */
  stop(): Promise<void>;
}

export async function startHeartbeat(
  { pool, log, settings }: Site,
  callsInFlight: () => number,
): Promise<Heartbeat> {
  const id = randomUUID();
  const identity = [id, hostname(), process.pid, readRelease(settings.packageRoot)];
  const send = (statement: string, values: unknown[]): Promise<unknown> =>
    pool.query(statement, values).catch((error: unknown) => log.debug({ error }, "a heartbeat failed"));

  let beating: Promise<unknown> | null = null;
  const beat = (): Promise<unknown> =>
    (beating ??= send(BEAT, [...identity, callsInFlight(), process.memoryUsage.rss()]).then(
      () => (beating = null),
    ));
  await beat();
  await send(`DELETE FROM "WorkerHeartbeat" WHERE NOT (${LISTED})`, []);
  const timer = setInterval(beat, BEAT_MS).unref();
  return {
    async stop() {
      clearInterval(timer);
      await beating;
      await send(`DELETE FROM "WorkerHeartbeat" WHERE id = $1`, [id]);
    },
  };
}

export async function anyWorkerAlive(db: Queryable): Promise<boolean> {
  return (
    (await db.$queryRawUnsafe<unknown[]>(`SELECT id FROM "WorkerHeartbeat" WHERE ${ALIVE} LIMIT 1`)).length >
    0
  );
}
