import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";

async function serveSimulator(packageRoot: string): Promise<number> {
  const { exampleSimulator } = await import("@/simulator/example-simulator");
  const server = createServer(await exampleSimulator(join(packageRoot, "examples"))).unref();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

/** Serves the example's simulated models on a loopback port of this process, from the first time that one is called. */
export function lazySimulator(packageRoot: string): () => Promise<number> {
  let port: Promise<number> | null = null;
  return () =>
    (port ??= serveSimulator(packageRoot).catch((error: unknown) => {
      port = null;
      throw error;
    }));
}
