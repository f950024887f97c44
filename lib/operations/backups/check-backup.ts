import { ArgusError } from "@/lib/core/argus-error";
import { readMigrations, type Migration } from "@/lib/platform/migrations";
import type { Manifest } from "./manifest";
import { NEWER_BACKUP, openArchive } from "./open-archive";

/** This program's own copies of the migrations that the backup's database had. No SQL is taken from an archive. */
export function migrationsOf({ migrations, release }: Manifest, known: Migration[]): Migration[] {
  return migrations.map(({ name, checksum }, at) => {
    if (!known.some((migration) => migration.name === name)) {
      throw new ArgusError(
        "conflict",
        `${NEWER_BACKUP} (${release}, with migration ${name}): upgrade this program.`,
      );
    }
    const own = known[at];
    if (own?.name !== name || own.checksum !== checksum) {
      throw new ArgusError(
        "conflict",
        `The backup was made with another version of migration ${name}: restore it with the build of ${release} that made it.`,
      );
    }
    return own;
  });
}

/** Reads the whole archive, with no database, and throws unless it is whole and of a release that this one follows. */
export async function checkBackup(packageRoot: string, file: string): Promise<Manifest> {
  const archive = await openArchive(file);
  try {
    migrationsOf(archive.manifest, readMigrations(packageRoot));
    for (const table of archive.manifest.tables) for await (const row of archive.rows(table)) void row;
    return archive.manifest;
  } finally {
    archive.close();
  }
}
