/** The embedded database's own process. `lease-database.ts` starts it with the data folder as its argument. */
import "@/cli/wasm-tiering";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openBridge } from "./bridge";
import { tryLock } from "./folder-lock";
import { maintain } from "./maintain";
import { openPglite } from "./open-pglite";
import { serveLeases } from "./serve-leases";
import { Session } from "./session";
import { databaseSocket, leaseSocket, socketFolder } from "./socket-folder";

const MAINTENANCE_MS = 20_000;

/** A service manager signals every process at once, and workers need the database while they drain. */
const DRAIN_MS = 35_000;

function crash(error: unknown): never {
  console.error(
    `${new Date().toISOString()} ${error instanceof Error ? error.message : JSON.stringify(error)}`,
  );
  process.exit(1);
}

async function serve(dataDir: string): Promise<void> {
  process.umask(0o077);
  const signalled = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  const sockets = socketFolder(dataDir);
  const lock = await tryLock(sockets, "database");
  if (lock === null) return;

  const database = await openPglite(join(dataDir, "database"));
  const session = new Session(database);
  const bridge = await openBridge(session, databaseSocket(sockets), crash);
  const upkeep = setInterval(() => {
    // Cleaners of /tmp remove old links, and this puts ours back.
    socketFolder(dataDir);
    maintain(session).catch((error) => console.error(`Maintenance failed: ${error}`));
  }, MAINTENANCE_MS);

  await Promise.race([serveLeases(leaseSocket(sockets)), signalled.then(() => sleep(DRAIN_MS))]);
  clearInterval(upkeep);
  await bridge.close();
  await database.close();
  await lock.release();
}

await serve(process.argv[2] ?? ".").catch(crash);
process.exit(0);
