import {
  chmodSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { ArgusError } from "@/lib/core/argus-error";
import { randomToken } from "@/lib/platform/secrets";
import type { Settings } from "@/lib/platform/settings";
import { tryLock } from "./embedded/folder-lock";
import { socketFolder } from "./embedded/socket-folder";

/** Makes the data folder, for its owner only, and returns the path to its sockets. */
export function prepareDataFolder(dataDir: string): string {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    // A folder with other things in it is not ours to close. All that we put there is owner-only itself.
    if (readdirSync(dataDir).length === 0) chmodSync(dataDir, 0o700);
    return socketFolder(dataDir);
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    throw new ArgusError(
      "invalid",
      `Bad setting: ARGUS_DATA_DIR must be a folder that you can write to, and ${dataDir} is not (${code}).`,
    );
  }
}

/** Keeps a second site, or a restore, off the embedded database. */
export async function withDataFolderLocked<T>(
  { databaseUrl, dataDir }: Settings,
  work: () => Promise<T>,
): Promise<T> {
  if (databaseUrl !== null) return work();
  const lock = await tryLock(prepareDataFolder(dataDir), "site");
  if (lock !== null) return work().finally(() => lock.release());
  throw new ArgusError(
    "conflict",
    `Argusboard is already running on ${dataDir}: stop it, or set ARGUS_DATA_DIR to another folder.`,
  );
}

function draftSecret(dataDir: string, secret: string): string {
  const draft = join(dataDir, `secret.${process.pid}`);
  writeFileSync(draft, `${secret}\n`, { mode: 0o600, flush: true });
  return draft;
}

export function replaceSecret(dataDir: string, secret: string): void {
  renameSync(draftSecret(dataDir, secret), join(dataDir, "secret"));
}

/** The stand-in for ARGUS_SECRET. When several processes make one at once, the first link wins. */
export function generatedSecret(dataDir: string): string {
  const file = join(dataDir, "secret");
  if (!existsSync(file)) {
    const draft = draftSecret(dataDir, randomToken());
    try {
      linkSync(draft, file);
    } catch (error) {
      if (!existsSync(file)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  const secret = readFileSync(file, "utf8").trim();
  if (secret.length < 16) {
    throw new ArgusError(
      "invalid",
      `${file} is damaged: restore it, or delete it and enter every endpoint's key again.`,
    );
  }
  return secret;
}
