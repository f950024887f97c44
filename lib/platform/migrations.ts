import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runMigrations, SchemaVersionMismatchError } from "bullmq";
import type pg from "pg";
import { ArgusError } from "@/lib/core/argus-error";

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

interface AppliedMigration {
  name: string;
  checksum: string;
  finished: boolean;
}

/** The lock, table and checksums are those of `prisma migrate deploy`, so either can follow the other. */
const LOCK_ID = 72707369;
const CREATE_LEDGER = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY,
  checksum varchar(64) NOT NULL,
  finished_at timestamptz,
  migration_name varchar(255) NOT NULL,
  logs text,
  rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(),
  applied_steps_count integer NOT NULL DEFAULT 0
)`;

const TOO_NEW = "The database belongs to a newer release of Argusboard";

export function readMigrations(packageRoot: string): Migration[] {
  const folder = join(packageRoot, "prisma", "migrations");
  const names = readdirSync(folder).filter((name) => /^\d/.test(name));
  return names.sort().map((name) => {
    // Git may change line endings on checkout.
    const sql = readFileSync(join(folder, name, "migration.sql"), "utf8").replaceAll("\r\n", "\n");
    return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
  });
}

export async function inTransaction<T>(
  client: pg.ClientBase,
  isolation: "READ COMMITTED" | "REPEATABLE READ, READ ONLY",
  work: () => Promise<T>,
): Promise<T> {
  await client.query(`BEGIN ISOLATION LEVEL ${isolation}`);
  try {
    const result = await work();
    await client.query("COMMIT");
    return result;
  } catch (error) {
    await client.query("ROLLBACK").catch(() => undefined);
    throw error;
  }
}

/** The lock belongs to the transaction: the embedded database and poolers share sessions between clients. */
export function exclusively<T>(client: pg.ClientBase, work: () => Promise<T>): Promise<T> {
  return inTransaction(client, "READ COMMITTED", async () => {
    await client.query("SELECT pg_advisory_xact_lock($1)", [LOCK_ID]);
    return work();
  });
}

async function readLedger(client: pg.ClientBase): Promise<AppliedMigration[]> {
  const found = await client.query(
    "SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = '_prisma_migrations'",
  );
  if (found.rowCount === 0) return [];
  const { rows } = await client.query<AppliedMigration>(
    `SELECT migration_name AS name, checksum, finished_at IS NOT NULL AS finished
     FROM _prisma_migrations WHERE rolled_back_at IS NULL`,
  );
  return rows;
}

function checkLedger(ledger: AppliedMigration[], migrations: Migration[]): void {
  for (const { name, checksum, finished } of ledger) {
    const known = migrations.find((migration) => migration.name === name);
    if (known === undefined) {
      throw new ArgusError("conflict", `${TOO_NEW} (it has migration ${name}): upgrade this program.`);
    }
    if (!finished) {
      throw new ArgusError("conflict", `Migration ${name} was left half done: restore a backup.`);
    }
    if (known.checksum !== checksum) {
      throw new ArgusError(
        "conflict",
        `The database was made with another version of migration ${name}: run the release that made it, or use a new database.`,
      );
    }
  }
}

/** Those of `migrations` that the database has. Throws if it has any other. */
export async function appliedMigrations(
  client: pg.ClientBase,
  migrations: Migration[],
): Promise<Migration[]> {
  const ledger = await readLedger(client);
  checkLedger(ledger, migrations);
  return migrations.filter(({ name }) => ledger.some((applied) => applied.name === name));
}

/** Call it inside `exclusively`. Gives null when none is left. */
export async function applyNext(client: pg.ClientBase, migrations: Migration[]): Promise<string | null> {
  const applied = await appliedMigrations(client, migrations);
  const next = migrations.find((migration) => !applied.includes(migration));
  if (next === undefined) return null;
  if (applied.length === 0) await client.query(CREATE_LEDGER);
  await client.query(next.sql);
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), next.checksum, next.name],
  );
  return next.name;
}

/** Prisma's adapter sends times with no offset and ignores the offset that comes back, so sessions must be in UTC. */
async function keepSessionsInUtc(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query<{ zone: string; source: string; database: string }>(
    "SELECT setting AS zone, source, current_database() AS database FROM pg_settings WHERE name = 'TimeZone'",
  );
  for (const { zone, source, database } of rows) {
    if (/^(Etc\/)?(UTC|GMT0?)$/.test(zone)) return;
    if (source === "client") {
      throw new ArgusError(
        "invalid",
        `The database connection asks for time zone ${zone}: remove that option.`,
      );
    }
    await client.query(
      `ALTER ROLE SESSION_USER IN DATABASE ${client.escapeIdentifier(database)} SET TimeZone = 'UTC'`,
    );
  }
}

/**
 * Brings the site's tables and the queue's up to date, and names the migrations that this call applied.
 * Any number of processes may call it at once. Open other connections only afterwards.
 */
export async function applyMigrations(client: pg.ClientBase, migrations: Migration[]): Promise<string[]> {
  const applied: string[] = [];
  for (;;) {
    const name = await exclusively(client, () => applyNext(client, migrations));
    if (name === null) break;
    applied.push(name);
  }
  await exclusively(client, () => keepSessionsInUtc(client));
  try {
    // Even with Redis, so that REDIS_URL can be dropped at any time.
    await runMigrations(client);
  } catch (error) {
    if (!(error instanceof SchemaVersionMismatchError)) throw error;
    throw new ArgusError("conflict", `${TOO_NEW} (its queue tables are newer): upgrade this program.`);
  }
  return applied;
}
