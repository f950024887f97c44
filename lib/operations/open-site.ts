import { createGuardedClient } from "@/lib/models/guarded-client";
import type { Log } from "@/lib/platform/log";
import { openPlatform, type ResolvedSettings } from "@/lib/platform/platform";
import type { Site } from "./context";

export function openSite(settings: ResolvedSettings, log?: Log): Site {
  const platform = openPlatform(settings, log);
  const outbound = createGuardedClient({ allowHosts: settings.allowHosts });
  return {
    ...platform,
    outbound,
    async close() {
      await outbound.close();
      await platform.close();
    },
  };
}
