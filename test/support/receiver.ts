import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** A vendor's webhook receiver on loopback. `reply` gives each status, and may take its time. */
export async function startReceiver(reply: (count: number) => number | Promise<number> = () => 204) {
  const received = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    received.push({ url: request.url, headers: request.headers, body, event: JSON.parse(body) });
    response.writeHead(await reply(received.length), { location: "/moved" }).end("The receiver's own words");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}/hook`,
    received,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
