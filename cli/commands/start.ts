import { announceSite } from "@/cli/announce-site";
import { prepareDataFolder } from "@/cli/data-folder";
import { tryLock, type FolderLock } from "@/cli/embedded/folder-lock";
import { watchForStop } from "@/cli/stop-request";
import { supervise } from "@/cli/supervise";
import { buildSite } from "@/cli/web/build-site";
import { checkPort } from "@/cli/web/listen";
import { withSite } from "@/cli/with-site";
import { ArgusError } from "@/lib/core/argus-error";
import type { Site } from "@/lib/operations/context";
import { readSettings } from "@/lib/platform/settings";

async function lockDataFolder(dataDir: string): Promise<FolderLock> {
  const lock = await tryLock(prepareDataFolder(dataDir), "site");
  if (lock !== null) return lock;
  throw new ArgusError(
    "conflict",
    `Argusboard is already running on ${dataDir}: stop it, or set ARGUS_DATA_DIR to another folder.`,
  );
}

async function runParts(site: Site, env: NodeJS.ProcessEnv): Promise<void> {
  const stop = watchForStop();
  console.error("Starting the site and a worker...");
  const parts = (["web", "worker"] as const).map((part) => supervise(part, site.settings.packageRoot, env));
  try {
    await Promise.race([Promise.all(parts.map((part) => part.ready)), stop.asked]);
    if (!stop.requested) await announceSite(site);
    await stop.asked;
    console.error("Stopping once the calls in flight have finished. Ctrl-C again stops at once.");
  } finally {
    await Promise.all(parts.map((part) => part.stop()));
  }
}

/** `prepare` runs on the migrated site before it is served. */
export async function start(env: NodeJS.ProcessEnv, prepare?: (site: Site) => Promise<void>): Promise<void> {
  const settings = readSettings(env);
  const lock = settings.databaseUrl === null ? await lockDataFolder(settings.dataDir) : null;
  try {
    await checkPort(settings);
    await withSite(settings, async (site) => {
      await buildSite(settings.packageRoot);
      await prepare?.(site);
      await runParts(site, env);
    });
  } finally {
    await lock?.release();
  }
}
