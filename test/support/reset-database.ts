import type pg from "pg";

const OURS = `(SELECT oid FROM pg_namespace WHERE nspname IN ('public', 'bullmq'))`;

/** Changes whenever a table or function, or any part of one, is made, altered or dropped. Sequences come with each new queue. */
export async function schemaStamp(client: pg.Client): Promise<string> {
  const { rows } = await client.query(`
    WITH relation AS (SELECT oid, xmin FROM pg_class WHERE relnamespace IN ${OURS} AND relkind <> 'S')
    SELECT md5(string_agg(oid || ':' || xmin, ',' ORDER BY oid, xmin::text)) AS stamp FROM (
      TABLE relation
      UNION ALL SELECT attrelid, xmin FROM pg_attribute WHERE attrelid IN (SELECT oid FROM relation)
      UNION ALL SELECT oid, xmin FROM pg_trigger
      UNION ALL SELECT oid, xmin FROM pg_proc WHERE pronamespace IN ${OURS}
      UNION ALL SELECT oid, xmin FROM pg_constraint WHERE connamespace IN ${OURS}) AS objects`);
  return rows[0].stamp;
}

/**
 * Leaves only the record of migrations, which is as new while no migration inserts rows. As a replica, the session
 * skips foreign keys and the audit log's guard.
 */
export async function deleteRows(client: pg.Client) {
  const { rows } = await client.query(`
    SELECT format(CASE relkind WHEN 'S' THEN 'SELECT setval(%L, 1, false)' ELSE 'DELETE FROM %s' END, oid::regclass) AS sql
    FROM pg_class WHERE relnamespace IN ${OURS} AND relkind IN ('r', 'S')
      AND relname NOT IN ('_prisma_migrations', 'migration')`);
  const statements = [
    "BEGIN",
    "SET LOCAL session_replication_role = replica",
    ...rows.map(({ sql }) => sql),
    "COMMIT",
  ];
  await client.query(statements.join(";"));
}

export async function dropSchemas(client: pg.Client) {
  await client.query("DROP SCHEMA IF EXISTS public, bullmq CASCADE; CREATE SCHEMA public");
}
