import type pg from "pg";
import { quoted, type Table } from "./catalogue";
import type { ArchivedTable, Row } from "./manifest";

const BATCH_BYTES = 2 * 2 ** 20;
const BATCH_ROWS = 2_000;
const AS_TEXT = { getTypeParser: () => (text: string) => text } as pg.CustomTypesConfig;

export interface TableDump extends ArchivedTable {
  lines(): AsyncGenerator<Buffer>;
}

/** Call it inside the snapshot's transaction, and read one table at a time. */
export async function dumpTable(client: pg.ClientBase, table: Table): Promise<TableDump> {
  const columns = table.columns.map(({ name }) => name);
  const width = columns.map((name) => `coalesce(pg_column_size(${quoted(name)}), 0)`).join(" + ");
  const measured = await client.query<{ count: string; widest: number | null }>(
    `SELECT count(*), max(${width}) AS widest FROM ${quoted(table.name)}`,
  );
  const [size] = measured.rows;
  const batch = Math.min(BATCH_ROWS, Math.ceil(BATCH_BYTES / (size?.widest || 1)));

  async function* lines(): AsyncGenerator<Buffer> {
    await client.query(
      `DECLARE dump NO SCROLL CURSOR FOR SELECT ${columns.map(quoted).join(", ")} FROM ${quoted(table.name)}`,
    );
    for (;;) {
      const { rows } = await client.query<Row>({
        text: `FETCH ${batch} FROM dump`,
        rowMode: "array",
        types: AS_TEXT,
      });
      if (rows.length === 0) break;
      yield Buffer.from(rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
    }
    await client.query("CLOSE dump");
  }
  return { name: table.name, columns, rows: Number(size?.count), lines };
}
