import type pg from "pg";
import { ArgusError } from "@/lib/core/argus-error";
import { ALIVE } from "@/lib/operations/status/heartbeat";
import { appliedMigrations, type Migration } from "@/lib/platform/migrations";
import { namedIn, PASSING_TABLES, quoted, readTables } from "./catalogue";

/** A site writes to these by merely being started, visited or scraped. With no user they hold nothing worth keeping. */
const INCIDENTAL = [...PASSING_TABLES, "AuditEvent", "OneTimeLink", "RateWindow", "CallTally"];

const TYPES_AND_FUNCTIONS = `
  SELECT typname AS name, format('DROP TYPE %s', t.oid::regtype) AS statement
  FROM pg_type t JOIN pg_namespace n ON n.oid = typnamespace WHERE nspname = current_schema() AND typtype = 'e'
  UNION ALL
  SELECT proname, format('DROP FUNCTION %s', p.oid::regprocedure)
  FROM pg_proc p JOIN pg_namespace n ON n.oid = pronamespace WHERE nspname = current_schema() AND NOT EXISTS (
    SELECT FROM pg_depend WHERE classid = 'pg_proc'::regclass AND objid = p.oid AND deptype = 'e')`;

async function hasRows(client: pg.ClientBase, table: string, where = "true"): Promise<boolean> {
  return (await client.query(`SELECT FROM ${quoted(table)} WHERE ${where} LIMIT 1`)).rowCount !== 0;
}

async function refuseData(client: pg.ClientBase, tables: string[]): Promise<void> {
  for (const table of tables) {
    if (INCIDENTAL.includes(table) || !(await hasRows(client, table))) continue;
    throw new ArgusError(
      "conflict",
      `The database holds data already (in ${table}), and nothing was changed. Restore into a new one: set DATABASE_URL to an empty database, or ARGUS_DATA_DIR to a new folder.`,
    );
  }
}

/** Refuses a database that holds data. One that was only migrated or started loses its schema, as the backup's may be older. */
export async function clearUnusedSite(client: pg.ClientBase, known: Migration[]): Promise<void> {
  const tables = await readTables(client);
  // Before the lock as well as after it, so that a site in use is never held up.
  await refuseData(
    client,
    tables.map(({ name }) => name),
  );
  const applied = await appliedMigrations(client, known);
  if (applied.length === 0) return;
  const own = tables.filter(namedIn(applied)).map(({ name }) => name);
  const list = own.map(quoted).join(", ");
  await client.query(`LOCK ${list}`);
  await refuseData(client, own);
  if (await hasRows(client, "WorkerHeartbeat", ALIVE)) {
    throw new ArgusError("conflict", "A worker is running on this database: stop the site, then restore.");
  }
  await client.query(`DROP TABLE ${list}, _prisma_migrations`);
  const { rows } = await client.query<{ name: string; statement: string }>(TYPES_AND_FUNCTIONS);
  for (const { statement } of rows.filter(namedIn(applied))) await client.query(statement);
}
