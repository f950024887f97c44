import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { WireFormat } from "@/lib/core/endpoint";
import { simulatorListener } from "./simulator-listener";
import { emptyLog, type SimulatorLog, type SimulatorOptions } from "./simulator-options";

export interface Simulator extends SimulatorLog {
  baseUrl(api?: WireFormat): string;
  /** `127.0.0.1:port`, as ARGUS_ALLOW_HOSTS takes it. */
  host: string;
  port: number;
  /** Drops the calls in flight. */
  close(): Promise<void>;
}

/** Serves all four wire formats on loopback, by default on a free port. */
export async function startSimulator(options: SimulatorOptions & { port?: number }): Promise<Simulator> {
  const log = emptyLog();
  // An idle connection outlasts the client's, so that no call is reset unless a player asks for it.
  const server = createServer({ keepAliveTimeout: 120_000 }, simulatorListener(options, log));
  await once(server.listen({ port: options.port ?? 0, host: "127.0.0.1", backlog: 4096 }), "listening");
  const { port } = server.address() as AddressInfo;
  const host = `127.0.0.1:${port}`;
  return {
    ...log,
    host,
    port,
    baseUrl: (api) => `http://${host}/${api === "gemini" ? "v1beta" : "v1"}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
