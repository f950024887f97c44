import { once } from "node:events";
import { chmod, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { BridgeClient, type BridgeHost } from "./bridge-client";
import type { Session } from "./session";
import { StatementCache } from "./statement-cache";

export interface Bridge {
  /** Drops every client and rolls back what it left open. The session is then the caller's for good. */
  close(): Promise<void>;
}

/**
 * Serves one session to many Postgres clients, a transaction at a time. Each client keeps its own
 * parameters, channels and prepared statements; advisory locks and temporary tables are shared, and
 * COPY FROM STDIN is not served.
 */
export async function openBridge(
  session: Session,
  socketPath: string,
  onBroken: (error: unknown) => void,
): Promise<Bridge> {
  const clients = new Set<BridgeClient>();
  const [serverVersion = ""] = await session.query("SHOW server_version");
  const host: BridgeHost = {
    session,
    cache: new StatementCache(session),
    serverVersion,
    onBroken,
    async listenAgain() {
      for (const channel of new Set([...clients].flatMap((client) => [...client.channels]))) {
        await session.query(`LISTEN "${channel}"`);
      }
    },
  };
  session.onNotification = (channel, notification) => {
    for (const client of clients) if (client.channels.has(channel)) client.socket.write(notification);
  };

  const server = createServer((socket) => {
    const client = new BridgeClient(socket, host);
    clients.add(client);
    socket.on("close", () => clients.delete(client));
  });
  await rm(socketPath, { force: true });
  await once(server.listen(socketPath), "listening");
  await chmod(socketPath, 0o600);

  return {
    async close() {
      server.close();
      for (const client of clients) client.socket.destroy();
      await session.acquire();
    },
  };
}
