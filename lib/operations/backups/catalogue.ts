import pg from "pg";
import type { Migration } from "@/lib/platform/migrations";

export interface Table {
  name: string;
  columns: { name: string; type: string; sequence: string | null }[];
}

export const quoted = pg.escapeIdentifier;

/** What is true only of the processes that are running now. */
export const PASSING_TABLES = ["WorkerHeartbeat"];

const TABLES = `
  SELECT c.relname AS name, coalesce((
    SELECT json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod),
      'sequence', pg_get_serial_sequence(c.oid::regclass::text, attname)) ORDER BY attnum)
    FROM pg_attribute WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''), '[]') AS columns
  FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
  WHERE n.nspname = current_schema() AND c.relkind IN ('r', 'p') AND NOT c.relispartition
    AND c.relname <> '_prisma_migrations' AND NOT EXISTS (
      SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e')
  ORDER BY c.relname`;

/** Every table in the site's schema but the migrations' ledger and those of extensions. The queue's are in another. */
export async function readTables(client: pg.ClientBase): Promise<Table[]> {
  return (await client.query<Table>(TABLES)).rows;
}

/** Tells the site's tables, types and functions from any that somebody else has put beside them. */
export function namedIn(migrations: Migration[]): (object: { name: string }) => boolean {
  const names = new Set(migrations.flatMap(({ sql }) => sql.match(/\w+/g) ?? []));
  return ({ name }) => names.has(name);
}
