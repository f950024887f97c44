import type pg from "pg";
import { openDatabase, openPool, type Database } from "./database";
import { createLog, type Log } from "./log";
import { openQueues, type Queues } from "./queues";
import { createSecrets, type Secrets } from "./secrets";
import { SerialClient } from "./serial-client";
import type { Settings } from "./settings";

export interface Platform {
  settings: Settings;
  db: Database;
  /** The pool behind `db`, for the few statements that are too hot or too large for Prisma. */
  pool: pg.Pool;
  queues: Queues;
  secrets: Secrets;
  log: Log;
  close(): Promise<void>;
}

/** Settings once the embedded database and the generated secret stand in for those left unset. */
export type ResolvedSettings = Settings & { databaseUrl: string; secret: string };

export function openPlatform(settings: ResolvedSettings, log: Log = createLog(settings.logLevel)): Platform {
  const pool = openPool({ connectionString: settings.databaseUrl, max: 10, Client: SerialClient }, log);
  const db = openDatabase(pool);
  const queues = openQueues(settings.databaseUrl, settings.redisUrl, log);
  return {
    settings,
    db,
    pool,
    queues,
    secrets: createSecrets(settings.secret, settings.previousSecret),
    log,
    async close() {
      await queues.close();
      await db.$disconnect();
      await pool.end();
    },
  };
}
