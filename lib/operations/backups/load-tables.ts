import pg from "pg";
import { PASSING_TABLES, quoted, type Table } from "./catalogue";
import { tableFile, type ArchivedTable, type Row } from "./manifest";
import { damaged, type Archive } from "./open-archive";

const BATCH_CHARACTERS = 2 * 2 ** 20;
const BATCH_ROWS = 5_000;

const FOREIGN_KEYS = `
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS undo,
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS redo
  FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::regclass[])`;

async function* batchesOf(rows: AsyncIterable<Row>): AsyncGenerator<Row[]> {
  let batch: Row[] = [];
  let characters = 0;
  for await (const row of rows) {
    batch.push(row);
    for (const value of row) characters += value?.length ?? 0;
    if (characters < BATCH_CHARACTERS && batch.length < BATCH_ROWS) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** INSERT, since the embedded database serves no COPY. */
async function loadTable(client: pg.ClientBase, table: Table, archive: Archive): Promise<void> {
  const archived = archive.manifest.tables.find(({ name }) => name === table.name);
  if (archived === undefined) throw damaged(`it lists no table ${table.name}`);
  const columns = table.columns.map((column) => ({ ...column, at: archived.columns.indexOf(column.name) }));
  if (archived.columns.length !== columns.length || columns.some(({ at }) => at < 0)) {
    throw damaged(`the columns of ${table.name} are not those of its release`);
  }
  const names = columns.map(({ name }) => quoted(name)).join(", ");
  const insert = `INSERT INTO ${quoted(table.name)} (${names}) OVERRIDING SYSTEM VALUE
    SELECT ${columns.map(({ name, type }) => `${quoted(name)}::${type}`).join(", ")}
    FROM unnest(${columns.map((_, at) => `$${at + 1}::text[]`).join(", ")}) AS archived (${names})`;
  for await (const batch of batchesOf(archive.rows(archived))) {
    await client.query(
      insert,
      columns.map(({ at }) => batch.map((row) => row[at])),
    );
  }
  for (const { name, sequence } of columns.filter(({ sequence }) => sequence !== null)) {
    await client.query(`SELECT setval($1, max(${quoted(name)})) FROM ${quoted(table.name)}`, [sequence]);
  }
}

/** Postgres's own message would quote the row. Classes 22 and 23 are bad values and broken constraints. */
function blameArchive(error: unknown, table: Pick<ArchivedTable, "name">): never {
  if (!(error instanceof pg.DatabaseError) || !/^2[23]/.test(error.code ?? "")) throw error;
  throw damaged(
    `the database refuses a row of ${tableFile(error.table ?? table.name)} (${error.constraint ?? error.code})`,
  );
}

/** Tables refer to each other in circles, so foreign keys are taken off and put back, which checks them. It needs no superuser. */
export async function loadTables(client: pg.ClientBase, tables: Table[], archive: Archive): Promise<void> {
  const stranger = archive.manifest.tables.find(({ name }) => !tables.some((table) => table.name === name));
  if (stranger !== undefined) throw damaged(`its release has no table ${stranger.name}`);
  const keys = await client.query<{ undo: string; redo: string }>(FOREIGN_KEYS, [
    tables.map(({ name }) => quoted(name)),
  ]);
  for (const { undo } of keys.rows) await client.query(undo);
  for (const table of tables.filter(({ name }) => !PASSING_TABLES.includes(name))) {
    const name = quoted(table.name);
    // A migration may have put rows there, which the backup holds too.
    await client.query(`ALTER TABLE ${name} DISABLE TRIGGER USER; DELETE FROM ${name}`);
    await loadTable(client, table, archive).catch((error: unknown) => blameArchive(error, table));
    await client.query(`ALTER TABLE ${name} ENABLE TRIGGER USER; ANALYZE ${name}`);
  }
  for (const { redo } of keys.rows)
    await client.query(redo).catch((error: unknown) => blameArchive(error, { name: "*" }));
}
