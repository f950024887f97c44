import { expect, test } from "vitest";
import { freePort } from "@/test/support/free-port";
import { serve } from "./serve";

test.each([
  [0, "203.0.113.9", "127.0.0.1"],
  [1, "198.51.100.1, 203.0.113.9", "203.0.113.9"],
  [2, "198.51.100.1, 203.0.113.9:4711, 192.0.2.1", "203.0.113.9"],
  [1, "[2001:db8::1]:4711", "2001:db8::1"],
  [1, "::ffff:203.0.113.9", "203.0.113.9"],
  [2, "203.0.113.9", "127.0.0.1"],
  [1, "unknown", "127.0.0.1"],
])("behind %i proxies, X-Forwarded-For %j makes the client %s", async (trustedProxies, forwarded, client) => {
  const port = await freePort();
  const server = await serve({ host: "127.0.0.1", port, trustedProxies }, (request, response) =>
    response.end(request.headers["x-argus-client"]),
  );
  const headers = { "x-forwarded-for": forwarded, "x-argus-client": "192.0.2.77" };
  const seen = await (await fetch(`http://127.0.0.1:${port}`, { headers })).text();
  await server.stop();
  expect(seen).toBe(client);
});

test("stopping lets a request in hand finish", async () => {
  const port = await freePort();
  let stopped;
  const server = await serve({ host: "127.0.0.1", port, trustedProxies: 0 }, (request, response) => {
    stopped = server.stop();
    setTimeout(() => response.end("finished"), 100);
  });
  expect(await (await fetch(`http://127.0.0.1:${port}`)).text()).toBe("finished");
  await stopped;
  await expect(fetch(`http://127.0.0.1:${port}`)).rejects.toThrow();
});
