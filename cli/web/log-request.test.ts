import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { createLog } from "@/lib/platform/log";
import { freePort } from "@/test/support/free-port";
import { logRequest } from "./log-request";
import { serve } from "./serve";

const RUN = "019b5405-7a3c-7def-8123-0123456789ab";

async function logged(paths, { behindProxy = false, headers = {} } = {}) {
  const lines = [];
  const log = createLog("info", { write: (line) => lines.push(JSON.parse(line)) });
  const port = await freePort();
  const server = await serve({ host: "127.0.0.1", port, trustedProxies: 0 }, (request, response) =>
    logRequest({ log, behindProxy }, request, response, async () => {
      await sleep(20);
      log.warn({ url: request.url.length }, "deep inside");
      response.end();
    }),
  );
  const replies = await Promise.all(
    paths.map((path) => fetch(`http://127.0.0.1:${port}${path}`, { headers })),
  );
  await server.stop();
  return { lines, ids: replies.map((reply) => reply.headers.get("x-request-id")) };
}

test("each of two requests at once has its own id, on its reply and on its lines", async () => {
  const { lines, ids } = await logged([`/runs/${RUN}`, "/method"]);
  expect(lines.filter(({ request }) => request === ids[0])).toMatchObject([
    { msg: "deep inside", level: "warn", run: RUN, url: 42 },
    { msg: "request", level: "info", run: RUN, method: "GET", path: `/runs/${RUN}`, status: 200 },
  ]);
  expect(lines.filter(({ request }) => request === ids[1]).map(({ run }) => run)).toEqual([
    undefined,
    undefined,
  ]);
});

test("one-time links and queries stay out of the log", async () => {
  const { lines } = await logged([
    "/setup/hush",
    "/invitation/hush",
    "/reset/hush?next=hush",
    `/x/${"hush".repeat(11)}`,
  ]);
  expect(lines).toHaveLength(8);
  expect(JSON.stringify(lines)).not.toContain("hush");
});

test("only a proxy may choose the id", async () => {
  const headers = { "x-request-id": "from-the-proxy" };
  expect((await logged(["/"], { headers, behindProxy: true })).ids).toEqual(["from-the-proxy"]);
  expect((await logged(["/"], { headers })).ids).not.toEqual(["from-the-proxy"]);
});
