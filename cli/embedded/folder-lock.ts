import { randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readdir, rename, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export interface FolderLock {
  release(): Promise<void>;
}

function isAlive(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(path, () => {
      socket.destroy();
      resolve(true);
    });
    socket.on("error", ({ code }: NodeJS.ErrnoException) =>
      resolve(code !== "ECONNREFUSED" && code !== "ENOENT"),
    );
  });
}

async function removeClaim(path: string): Promise<void> {
  await rm(`${path}.held`, { force: true });
  await rm(path, { force: true });
}

/** The socket gets its name only once it listens, so a claim that refuses connections is dead for good. */
async function claim(path: string): Promise<FolderLock> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(`${path}.new`), "listening");
  await rename(`${path}.new`, path);
  return {
    async release() {
      await removeClaim(path);
      server.close();
    },
  };
}

async function liveClaims(folder: string, name: string): Promise<string[]> {
  const live: string[] = [];
  for (const entry of await readdir(folder)) {
    if (!entry.startsWith(`${name}-`) || entry.includes(".")) continue;
    const path = join(folder, entry);
    if (await isAlive(path)) live.push(path);
    else await removeClaim(path);
  }
  return live;
}

/**
 * Null when another process holds the lock. A claim is a listening socket, which the kernel closes however
 * its process ends, so a crash leaves nothing stuck and a reused process id fools nobody. Each contender
 * claims first and looks second: of any two, at least one sees the other.
 */
export async function tryLock(folder: string, name: "site" | "database"): Promise<FolderLock | null> {
  for (;;) {
    const path = join(folder, `${name}-${randomBytes(6).toString("hex")}`);
    const lock = await claim(path);
    const rivals = (await liveClaims(folder, name)).filter((other) => other !== path);
    if (rivals.length === 0) {
      await writeFile(`${path}.held`, `${process.pid}\n`);
      return lock;
    }
    await lock.release();
    if (rivals.some((rival) => existsSync(`${rival}.held`))) return null;
    await sleep(randomInt(5, 100));
  }
}
