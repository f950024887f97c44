import { spawn, type ChildProcess } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ArgusError } from "@/lib/core/argus-error";
import type { Settings } from "@/lib/platform/settings";
import { databaseUrl, leaseSocket, socketFolder } from "./socket-folder";

export interface DatabaseLease {
  /** The same across restarts of the database's process. */
  url: string;
  /** When this was the last lease, resolves once that process has ended. */
  release(): Promise<void>;
}

type Place = Pick<Settings, "dataDir" | "packageRoot">;

const POLL_MS = 50;
const RESPAWN_MS = 1_000;
const PATIENCE_MS = 180_000;

function requestLease(dataDir: string): Promise<Socket | null> {
  return new Promise((resolve) => {
    const socket = connect(leaseSocket(socketFolder(dataDir)));
    socket.on("error", () => undefined).on("close", () => resolve(null));
    socket.on("data", () => resolve(socket));
  });
}

/** Detached, since it may outlive this process and must not get the terminal's Ctrl-C before its users have drained. */
function spawnDatabase({ dataDir, packageRoot }: Place): ChildProcess {
  const log = openSync(join(dataDir, "database.log"), "a", 0o600);
  const child = spawn(process.execPath, [join(packageRoot, "dist", "database.js"), dataDir], {
    detached: true,
    stdio: ["ignore", log, log],
  });
  closeSync(log);
  child.on("error", () => undefined).unref();
  return child;
}

/** Several processes may start the database at once: one gets the folder's lock and the rest exit quietly. */
async function obtainLease(place: Place): Promise<Socket> {
  const deadline = Date.now() + PATIENCE_MS;
  let child: ChildProcess | null = null;
  let spawnedAt = 0;
  while (Date.now() < deadline && !child?.exitCode) {
    const socket = await requestLease(place.dataDir);
    if (socket !== null) return socket;
    const gone = child === null || child.exitCode === 0 || child.signalCode !== null;
    if (gone && Date.now() - spawnedAt > RESPAWN_MS) [child, spawnedAt] = [spawnDatabase(place), Date.now()];
    await sleep(POLL_MS);
  }
  throw new ArgusError(
    "unavailable",
    `The embedded database did not start: see ${join(place.dataDir, "database.log")}.`,
  );
}

/** Keeps the data folder's database running, starting it if need be and again whenever it dies. */
export async function leaseDatabase(
  place: Place,
  onTrouble: (message: string) => void = () => undefined,
): Promise<DatabaseLease> {
  let socket = await obtainLease(place);
  let released = false;

  async function keep(): Promise<void> {
    for (;;) {
      if (released) socket.end();
      if (!socket.closed) await new Promise((resolve) => socket.once("close", resolve));
      if (released) return;
      onTrouble("The embedded database stopped; starting it again.");
      socket = await obtainLease(place).catch(async (error: Error) => {
        onTrouble(error.message);
        await sleep(RESPAWN_MS);
        return socket;
      });
    }
  }

  const keeping = keep();
  return {
    url: databaseUrl(socketFolder(place.dataDir)),
    release() {
      released = true;
      socket.end();
      return keeping;
    },
  };
}
