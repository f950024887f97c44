import { announceSite } from "@/cli/announce-site";
import { watchForStop } from "@/cli/stop-request";
import { reportReady } from "@/cli/supervise";
import { buildSite } from "@/cli/web/build-site";
import { checkPort } from "@/cli/web/listen";
import { logRequest } from "@/cli/web/log-request";
import { nextHandler } from "@/cli/web/next-handler";
import { serve } from "@/cli/web/serve";
import { withSite } from "@/cli/with-site";
import type { Settings } from "@/lib/platform/settings";

export async function web(settings: Settings, supervised: boolean): Promise<void> {
  await checkPort(settings);
  await withSite(settings, async (site) => {
    if (!supervised) await buildSite(settings.packageRoot);
    const stop = watchForStop(supervised);
    const handle = await nextHandler(site);
    const logging = { log: site.log, behindProxy: settings.trustedProxies > 0 };
    const server = await serve(settings, (request, response) =>
      logRequest(logging, request, response, () => handle(request, response)),
    );
    if (supervised) reportReady();
    else await announceSite(site);
    await stop.asked;
    await server.stop();
  });
}
