import { AsyncLocalStorage } from "node:async_hooks";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Readable } from "node:stream";
import { loadRoutes } from "@/app/api/_api/routes";
import type { Site } from "@/lib/operations/context";

/** Lets several test sites serve the routes from one process. */
const serving = new AsyncLocalStorage<Site>();
Object.defineProperty(globalThis, Symbol.for("argusboard.site"), {
  get: () => serving.getStore(),
  configurable: true,
});

/** The real route handlers on a real socket, with no Next.js build. */
export async function startApiServer(site: Site) {
  const routes = Object.entries(await loadRoutes())
    .sort(([a], [b]) => a.split("{").length - b.split("{").length)
    .map(([path, handlers]) => ({
      pattern: new RegExp(`^/api/v1${path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`),
      handlers,
    }));

  const server = createServer(async (incoming, outgoing) => {
    const url = new URL(incoming.url, `http://${incoming.headers.host}`);
    const route = routes.find(({ pattern }) => pattern.test(url.pathname));
    const handler = route?.handlers[incoming.method];
    if (!handler) return void outgoing.writeHead(route ? 405 : 404).end();
    const groups = Object.entries(route.pattern.exec(url.pathname).groups ?? {});
    const params = Object.fromEntries(groups.map(([name, value]) => [name, decodeURIComponent(value)]));
    const body = incoming.method === "GET" ? undefined : Readable.toWeb(incoming);
    const request = new Request(url, {
      method: incoming.method,
      headers: incoming.headers,
      body,
      duplex: "half",
    });
    const response = await serving.run(site, () => handler(request, { params: Promise.resolve(params) }));
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    outgoing.end(Buffer.from(await response.arrayBuffer()));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
