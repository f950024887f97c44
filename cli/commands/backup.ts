import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { watchForStop } from "@/cli/stop-request";
import { withConnection } from "@/cli/with-database";
import { ArgusError } from "@/lib/core/argus-error";
import { createBackup } from "@/lib/operations/backups/create-backup";
import { describeBackup } from "@/lib/operations/backups/manifest";
import { OPERATOR } from "@/lib/operations/context";
import type { Settings } from "@/lib/platform/settings";

function fileFor(path: string): string {
  const isFolder = path.endsWith("/") || statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const moment = new Date().toISOString().replace(/[-:]|\.\d+/g, "");
  return isFolder ? resolve(path, `argusboard-${moment}.zip`) : resolve(path);
}

/** It does not migrate, so that a newer program can back a site up before upgrading it. */
export async function backup(settings: Settings, path: string): Promise<void> {
  if (settings.databaseUrl === null && !existsSync(join(settings.dataDir, "database"))) {
    throw new ArgusError(
      "not_found",
      `There is no site in ${settings.dataDir}: set ARGUS_DATA_DIR or DATABASE_URL as the site has them.`,
    );
  }
  // A secret would otherwise be generated now, and archived as if it opened the stored keys.
  if (settings.secret === null && !existsSync(join(settings.dataDir, "secret"))) {
    throw new ArgusError(
      "invalid",
      `The site in ${settings.dataDir} has no secret of its own: set ARGUS_SECRET as the site has it.`,
    );
  }
  const file = fileFor(path);
  const stopped = new AbortController();
  void watchForStop().asked.then(() => stopped.abort());
  const { manifest, bytes } = await withConnection(settings, (client, resolved) =>
    createBackup(
      { actor: OPERATOR, client, settings: resolved, secretIsGenerated: settings.secret === null },
      file,
      stopped.signal,
    ),
  ).catch((error: unknown) => {
    throw stopped.signal.aborted ? new ArgusError("unavailable", "Stopped: no backup was written.") : error;
  });
  console.error(`Backed up ${describeBackup(manifest)}, in ${bytes.toLocaleString("en-GB")} bytes.`);
  console.error(
    manifest.secret.included
      ? "Keep it private: it holds the answer keys, and the secret that opens every stored key."
      : "Keep it private: it holds the answer keys. Restoring it needs ARGUS_SECRET, which is not in it.",
  );
  console.log(file);
}
