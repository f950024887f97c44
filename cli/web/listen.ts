import { once } from "node:events";
import { createServer, isIPv6, type Server } from "node:net";
import { ArgusError } from "@/lib/core/argus-error";
import type { Settings } from "@/lib/platform/settings";

type Address = Pick<Settings, "host" | "port">;

function advice(code: string | undefined, { host, port }: Address): string {
  if (code === "EADDRINUSE") return `Port ${port} is in use: stop what is using it, or set PORT to another.`;
  if (code === "EACCES") return `Port ${port} needs privileges: set PORT to one above 1023.`;
  return `Bad setting: HOST must be an address of this machine, and ${host} is not (${code}).`;
}

export async function listen(server: Server, address: Address): Promise<void> {
  try {
    await once(server.listen(address.port, address.host), "listening");
  } catch (error) {
    throw new ArgusError("unavailable", advice((error as NodeJS.ErrnoException).code, address));
  }
}

/** So that a taken port is reported before the slow parts of starting. */
export async function checkPort(address: Address): Promise<void> {
  const server = createServer((socket) => socket.destroy());
  await listen(server, address);
  await new Promise((resolve) => server.close(resolve));
}

/** Where this process reaches its own server. */
export function ownOrigin(host: string, port: number): string {
  const reachable = { "0.0.0.0": "127.0.0.1", "::": "::1" }[host] ?? host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}
