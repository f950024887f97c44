import { watchForStop } from "@/cli/stop-request";
import { reportReady } from "@/cli/supervise";
import { withSite } from "@/cli/with-site";
import type { Settings } from "@/lib/platform/settings";
import { startWorker } from "@/workers/start-worker";

export function worker(settings: Settings, supervised: boolean): Promise<void> {
  return withSite(settings, async (site) => {
    const stop = watchForStop(supervised);
    const running = await startWorker(site);
    if (supervised) reportReady();
    else console.log("The worker is ready.");
    await stop.asked;
    await running.stop();
  });
}
