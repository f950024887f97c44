import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { pipeline } from "node:stream";

/** A load balancer with no affinity: each request goes to the next port in turn. */
export async function startRoundRobinProxy(port: number, upstreams: number[]) {
  let turn = 0;
  const server = createServer((request, response) => {
    const { method, url: path, headers, socket } = request;
    const hops = [headers["x-forwarded-for"], socket.remoteAddress].filter(Boolean).join(", ");
    const upstream = forward({
      host: "127.0.0.1",
      port: upstreams[turn++ % upstreams.length],
      method,
      path,
      headers: { ...headers, "x-forwarded-for": hops },
    });
    upstream.on("response", (reply) =>
      pipeline(reply, response.writeHead(reply.statusCode, reply.rawHeaders), () => undefined),
    );
    upstream.on("error", () => response.headersSent || response.writeHead(502).end());
    response.on("close", () => response.writableFinished || upstream.destroy());
    request.pipe(upstream);
  });
  server.keepAliveTimeout = 0;
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
