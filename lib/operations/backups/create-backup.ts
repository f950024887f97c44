import { ArgusError } from "@/lib/core/argus-error";
import { requireOperator } from "@/lib/operations/permissions";
import { appliedMigrations, inTransaction, readMigrations } from "@/lib/platform/migrations";
import { readRelease } from "@/lib/platform/package-root";
import { fingerprintOf } from "@/lib/platform/secrets";
import { auditSite, PORTABLE_SESSION, type BackupContext } from "./backup-context";
import { namedIn, PASSING_TABLES, quoted, readTables } from "./catalogue";
import { dumpTable, type TableDump } from "./dump-table";
import { FORMAT, FORMAT_VERSION, MANIFEST_FILE, SECRET_FILE, tableFile, type Manifest } from "./manifest";
import { writeArchive, type ArchiveEntries } from "./write-archive";

export interface Backup {
  manifest: Manifest;
  bytes: number;
}

async function writeSnapshot(ctx: BackupContext, file: string, signal?: AbortSignal): Promise<Backup> {
  const { client, settings, secretIsGenerated } = ctx;
  await client.query(PORTABLE_SESSION);
  const migrations = await appliedMigrations(client, readMigrations(settings.packageRoot));
  if (migrations.length === 0) {
    throw new ArgusError("not_found", "The database holds no site to back up: check the settings.");
  }
  const tables = (await readTables(client))
    .filter(namedIn(migrations))
    .filter(({ name }) => !PASSING_TABLES.includes(name));
  // Holds off a migration, but no reader or writer.
  await client.query(`LOCK ${tables.map(({ name }) => quoted(name)).join(", ")} IN ACCESS SHARE MODE`);
  const dumps: TableDump[] = [];
  for (const table of tables) dumps.push(await dumpTable(client, table));

  const manifest: Manifest = {
    format: FORMAT,
    format_version: FORMAT_VERSION,
    release: readRelease(settings.packageRoot),
    created_at: new Date().toISOString(),
    migrations: migrations.map(({ name, checksum }) => ({ name, checksum })),
    secret: { fingerprint: fingerprintOf(settings.secret), included: secretIsGenerated },
    tables: dumps.map(({ name, columns, rows }) => ({ name, columns, rows })),
  };
  const entries: ArchiveEntries = { [MANIFEST_FILE]: () => [Buffer.from(JSON.stringify(manifest, null, 2))] };
  // A generated secret would be lost with its data folder. ARGUS_SECRET is kept apart by whoever set it.
  if (secretIsGenerated) entries[SECRET_FILE] = () => [Buffer.from(`${settings.secret}\n`)];
  for (const { name, lines } of dumps) entries[tableFile(name)] = lines;
  return { manifest, bytes: await writeArchive(file, entries, signal) };
}

/** Writes the database, as it is at one moment, to a new file. The site may go on running. */
export async function createBackup(ctx: BackupContext, file: string, signal?: AbortSignal): Promise<Backup> {
  requireOperator(ctx.actor);
  const backup = await inTransaction(ctx.client, "REPEATABLE READ, READ ONLY", () =>
    writeSnapshot(ctx, file, signal),
  );
  await auditSite(ctx.client, "site.back_up", { bytes: backup.bytes });
  return backup;
}
