import { createGuardedClient } from "@/lib/models/guarded-client";
import type { Log } from "@/lib/platform/log";
import { openPlatform, type ResolvedSettings } from "@/lib/platform/platform";
import type { Site } from "./context";

export interface SiteOptions {
  /** The loopback port on which this process serves the example's simulated models. */
  simulatorPort?: () => Promise<number>;
}

export function openSite(settings: ResolvedSettings, log?: Log, options: SiteOptions = {}): Site {
  const platform = openPlatform(settings, log);
  const outbound = createGuardedClient({ allowHosts: settings.allowHosts, ...options });
  return {
    ...platform,
    outbound,
    async close() {
      await outbound.close();
      await platform.close();
    },
  };
}
