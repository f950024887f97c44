import { announceSite } from "@/cli/announce-site";
import { withDataFolderLocked } from "@/cli/data-folder";
import { watchForStop } from "@/cli/stop-request";
import { supervise } from "@/cli/supervise";
import { buildSite } from "@/cli/web/build-site";
import { checkPort } from "@/cli/web/listen";
import { withSite } from "@/cli/with-site";
import type { Site } from "@/lib/operations/context";
import { readSettings } from "@/lib/platform/settings";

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
  await withDataFolderLocked(settings, async () => {
    await checkPort(settings);
    await withSite(settings, async (site) => {
      await buildSite(settings.packageRoot);
      await prepare?.(site);
      await runParts(site, env);
    });
  });
}
