import { createServer, type RequestListener } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Settings } from "@/lib/platform/settings";
import { clientAddress } from "./client-address";
import { listen } from "./listen";

/** A benchmark's zip may take this long to upload. */
const REQUEST_MS = 60 * 60_000;
/** Longer than load balancers keep an idle connection, so that they are the side that closes it. */
const KEEP_ALIVE_MS = 75_000;
const DRAIN_MS = 10_000;

export interface WebServer {
  /** Refuses new connections at once, and lets requests in hand finish. */
  stop(): Promise<void>;
}

export async function serve(
  settings: Pick<Settings, "host" | "port" | "trustedProxies">,
  handle: RequestListener,
): Promise<WebServer> {
  let inHand = 0;
  const server = createServer(
    { requestTimeout: REQUEST_MS, keepAliveTimeout: KEEP_ALIVE_MS },
    (request, response) => {
      inHand++;
      response.once("close", () => inHand--);
      request.headers["x-argus-client"] = clientAddress(
        request.socket.remoteAddress ?? "",
        request.headers["x-forwarded-for"]?.toString(),
        settings.trustedProxies,
      );
      handle(request, response);
    },
  );
  await listen(server, settings);
  return {
    async stop() {
      server.close();
      const deadline = Date.now() + DRAIN_MS;
      while (inHand > 0 && Date.now() < deadline) await sleep(20);
      server.closeAllConnections();
    },
  };
}
