import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { WIRE_FORMATS } from "@/lib/core/endpoint";
import { callModel } from "@/lib/models/call-model";
import { SIMULATOR_ORIGIN } from "@/lib/models/address-guard";
import { createGuardedClient } from "@/lib/models/guarded-client";
import { networkFault } from "@/lib/models/network-fault";
import { readText } from "@/lib/models/read-text";
import { simulatorListener } from "@/simulator/simulator-listener";
import { question, simulatedModel } from "@/test/support/simulated-model";

/** Every address in this file leads to this server, so a hole in the guard would dial nothing else. */
async function ownServer(listener = (_request, response) => response.end("hello")) {
  const server = createServer(listener);
  const seen = { connections: 0 };
  server.on("connection", () => seen.connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { port: server.address().port, seen };
}

function clientWith(options = {}) {
  const resolve = async () => [{ address: "127.0.0.1", family: 4 }];
  const client = createGuardedClient({ allowHosts: [], resolve, ...options });
  onTestFinished(() => client.close());
  const get = (url, signal = AbortSignal.timeout(10_000)) => client.request({ url, method: "GET", signal });
  return { client, get };
}

test.each([
  "http://127.0.0.1",
  "https://127.0.0.1",
  "https://2130706433",
  "https://[::ffff:127.0.0.1]",
  "https://localhost",
  "https://resolves-to-loopback.invalid",
])("%s is refused before any connection", async (origin) => {
  const { port, seen } = await ownServer();
  const fault = await clientWith().get(`${origin}:${port}/`).catch(networkFault);
  expect(fault).toMatchObject({
    kind: "address_refused",
    message: expect.stringContaining("ARGUS_ALLOW_HOSTS"),
  });
  expect(seen.connections).toBe(0);
});

test("an allowed host and port opens that port alone", async () => {
  const [allowed, other] = [await ownServer(), await ownServer()];
  const { get } = clientWith({ allowHosts: [`127.0.0.1:${allowed.port}`] });
  const url = `http://127.0.0.1:${allowed.port}/`;
  expect(await readText((await get(url)).body, 5)).toEqual({ text: "hello", complete: true });
  expect(await readText((await get(url)).body, 4)).toEqual({ text: "hell", complete: false });
  expect(await get(`http://127.0.0.1:${other.port}/`).catch(networkFault)).toMatchObject({
    kind: "address_refused",
  });
  expect(other.seen.connections).toBe(0);
});

test.each(WIRE_FORMATS)("%s reaches the reserved origin only where a simulator is given", async (api) => {
  const { port } = await ownServer(simulatorListener({ models: { "model-a": () => "Neon" } }));
  const target = { ...(await simulatedModel(api, "Argon")).target, baseUrl: `${SIMULATOR_ORIGIN}/v1` };
  const call = (options) => callModel(clientWith(options).client, target, question("Name the gas."));
  expect(await call({ simulatorPort: async () => port })).toMatchObject({ text: "Neon", simulated: true });
  expect(await call({})).toMatchObject({ fault: { kind: "address_refused" }, simulated: false });
});

test("a server that is not the simulator is not labelled simulated, and calls share connections", async () => {
  const frame = JSON.stringify({ choices: [{ delta: { content: "Neon" }, finish_reason: "stop" }] });
  const { port, seen } = await ownServer((_request, response) =>
    response.end(`data: ${frame}\n\ndata: [DONE]\n\n`),
  );
  const { client } = clientWith({ allowHosts: ["127.0.0.1"] });
  const target = {
    ...(await simulatedModel("openai_chat", "")).target,
    baseUrl: `http://127.0.0.1:${port}/v1`,
  };
  for (let call = 0; call < 10; call++) {
    expect(await callModel(client, target, question("Name the gas."))).toMatchObject({
      text: "Neon",
      simulated: false,
    });
  }
  expect(seen.connections).toBeLessThanOrEqual(2);
});

test("a signal ends a call whose name is still being resolved", async () => {
  const { get } = clientWith({ resolve: () => new Promise(() => {}) });
  const controller = new AbortController();
  const pending = get("https://slow.invalid/", controller.signal);
  controller.abort("cancelled");
  await expect(pending).rejects.toBe("cancelled");
});

test("an unknown name and a failed handshake are told apart", async () => {
  const { port } = await ownServer();
  const { get } = clientWith({
    allowHosts: ["127.0.0.1"],
    resolve: () => Promise.reject(Object.assign(new Error("No such name"), { code: "ENOTFOUND" })),
  });
  const faults = await Promise.all(
    ["https://missing.invalid/", `https://127.0.0.1:${port}/`].map((url) => get(url).catch(networkFault)),
  );
  expect(faults).toMatchObject([
    { kind: "unreachable", message: "The host name could not be resolved." },
    { kind: "unreachable", message: "The TLS handshake failed." },
  ]);
});
