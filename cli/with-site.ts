import { ArgusError, isArgusError } from "@/lib/core/argus-error";
import type { Site } from "@/lib/operations/context";
import { openSite } from "@/lib/operations/open-site";
import type { Settings } from "@/lib/platform/settings";
import { within } from "@/lib/platform/within";
import { lazySimulator } from "./lazy-simulator";
import { withDatabase } from "./with-database";

const REDIS_MS = 5_000;
const CLOSE_MS = 3_000;

/** The client waits for Redis for ever, which is right for a running site and wrong for one that is starting. */
async function checkRedis(site: Site, redisUrl: string): Promise<void> {
  let reason = "no answer";
  try {
    if (await within(REDIS_MS, site.queues.check())) return;
  } catch (error) {
    if (isArgusError(error)) throw error;
    reason = (error as Error).message;
  }
  throw new ArgusError(
    "unavailable",
    `Cannot use Redis at ${new URL(redisUrl).host} (${reason}): check REDIS_URL.`,
  );
}

/** Runs `work` on a site whose database is migrated and whose queue answers. */
export function withSite<T>(settings: Settings, work: (site: Site) => Promise<T>): Promise<T> {
  return withDatabase(settings, async (resolved, applied) => {
    if (applied.length > 0) console.error(`Migrated the database (${applied.join(", ")}).`);
    const site = openSite(resolved, undefined, { simulatorPort: lazySimulator(settings.packageRoot) });
    try {
      if (settings.redisUrl !== null) await checkRedis(site, settings.redisUrl);
      return await work(site);
    } finally {
      await within(CLOSE_MS, site.close());
    }
  });
}
