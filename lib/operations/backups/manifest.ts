import { z } from "zod";

/** Rises when an older program could no longer read the archive itself. The schema is versioned by `migrations`. */
export const FORMAT_VERSION = 1;
export const FORMAT = "argusboard-backup";
export const MANIFEST_FILE = "manifest.json";
export const SECRET_FILE = "secret";

/** One row a line: a JSON array of each column's Postgres text form, or null. */
export function tableFile(table: string): string {
  return `tables/${table}.jsonl`;
}

export const formatSchema = z.object({ format: z.literal(FORMAT), format_version: z.int() });

export const manifestSchema = formatSchema.extend({
  release: z.string(),
  created_at: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
  secret: z.object({ fingerprint: z.string(), included: z.boolean() }),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()), rows: z.int().min(0) })),
});
export type Manifest = z.infer<typeof manifestSchema>;
export type ArchivedTable = Manifest["tables"][number];
export type Row = (string | null)[];

export function describeBackup({ tables, release, created_at }: Manifest): string {
  const rows = tables.reduce((sum, table) => sum + table.rows, 0).toLocaleString("en-GB");
  return `${rows} rows of ${tables.length} tables (Argusboard ${release}, ${created_at.slice(0, 16).replace("T", " ")} UTC)`;
}
