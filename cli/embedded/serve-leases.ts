import { rmSync } from "node:fs";
import { createServer, type Socket } from "node:net";

const FIRST_LEASE_MS = 5_000;

/**
 * Each process that uses the database keeps a connection here. Resolves when the last has let go or died.
 * That last connection is left open, so that its holder learns when this process has ended.
 */
export function serveLeases(socketPath: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const leases = new Set<Socket>();
    const finish = (): void => {
      server.close();
      resolve();
    };
    const unused = setTimeout(finish, FIRST_LEASE_MS);
    const server = createServer({ allowHalfOpen: true }, (socket) => {
      clearTimeout(unused);
      leases.add(socket);
      const drop = (): void => {
        if (!leases.delete(socket)) return;
        if (leases.size === 0) finish();
        else socket.destroy();
      };
      socket.on("error", drop).on("end", drop).resume().write("granted\n");
    });
    rmSync(socketPath, { force: true });
    server.on("error", reject).listen(socketPath);
  });
}
