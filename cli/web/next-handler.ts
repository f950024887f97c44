import type { RequestListener } from "node:http";
import { createRequire } from "node:module";
import type createNext from "next";
import type { Site } from "@/lib/operations/context";
import { setCurrentSite } from "@/lib/operations/current-site";
import { keepVary } from "./keep-vary";
import { ownOrigin } from "./listen";
import { keepBoards } from "./keep-boards";

/** The built pages and routes, served from this process on `site`. */
export async function nextHandler(site: Site): Promise<RequestListener> {
  const { packageRoot, host, port, publicUrl } = site.settings;
  setCurrentSite(site);
  process.env.NEXT_TELEMETRY_DISABLED = "1";
  process.env.NEXT_SERVER_ACTIONS_ENCRYPTION_KEY = site.secrets.actionKey;
  // After an action Next.js fetches the next page from itself, and behind a TLS proxy would try https on this port.
  process.env.__NEXT_PRIVATE_ORIGIN = ownOrigin(host, port);
  // Only when it is set: otherwise a visitor at `localhost` would be sent to 127.0.0.1, without their cookie.
  if (process.env.ARGUS_PUBLIC_URL?.trim()) process.env.AUTH_URL = new URL(publicUrl).origin;

  const next: typeof createNext = createRequire(import.meta.url)("next");
  const app = next({ dev: false, dir: packageRoot, hostname: host, port });
  await app.prepare();
  const handle = app.getRequestHandler();
  return keepBoards(site, (request, response) => {
    handle(request, keepVary(response)).catch((error: unknown) => {
      site.log.error({ error }, "a request failed");
      response.destroy();
    });
  });
}
