import { setFlagsFromString } from "node:v8";
import { watchForStop } from "@/cli/stop-request";
import { reportReady } from "@/cli/supervise";
import { withSite } from "@/cli/with-site";
import { countUnreadableKeys } from "@/lib/operations/status/count-unreadable-keys";
import type { Settings } from "@/lib/platform/settings";
import { startWorker } from "@/workers/start-worker";

export function worker(settings: Settings, supervised: boolean): Promise<void> {
  // On a large host V8 lets garbage reach four times the live heap before it collects any.
  setFlagsFromString("--heap-growing-percent=60");
  return withSite(settings, async (site) => {
    const stop = watchForStop(supervised);
    const unreadable = await countUnreadableKeys(site);
    if (unreadable > 0)
      site.log.error(
        { unreadable },
        "stored keys cannot be read: ARGUS_SECRET is not the one that they were stored under",
      );
    const running = await startWorker(site);
    if (supervised) reportReady();
    else console.log("The worker is ready.");
    await stop.asked;
    await running.stop();
  });
}
