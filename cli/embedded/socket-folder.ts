import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ArgusError } from "@/lib/core/argus-error";

/** A socket's path holds 103 bytes on macOS, and the longest name here needs 30 of them. */
const LONGEST_FOLDER = 70;

function ownTemporaryFolder(): string {
  // Not os.tmpdir(), which may itself be too long.
  const folder = `/tmp/argusboard-${process.getuid?.()}`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const found = lstatSync(folder);
  if (!found.isDirectory() || found.uid !== process.getuid?.() || (found.mode & 0o077) !== 0) {
    throw new ArgusError(
      "conflict",
      `${folder} is open to another user: remove it, or shorten ARGUS_DATA_DIR.`,
    );
  }
  return folder;
}

/** A short, constant path to the owner-only folder of sockets. They live in the data folder, however long its path. */
export function socketFolder(dataDir: string): string {
  const folder = join(realpathSync(dataDir), "run");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (Buffer.byteLength(folder) <= LONGEST_FOLDER) return folder;
  const link = join(ownTemporaryFolder(), createHash("sha256").update(folder).digest("hex").slice(0, 24));
  try {
    symlinkSync(folder, link);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
  return link;
}

/** The name that Postgres clients look for in a folder. */
export function databaseSocket(folder: string): string {
  return join(folder, ".s.PGSQL.5432");
}

export function databaseUrl(folder: string): string {
  return `postgresql://postgres@localhost:5432/postgres?host=${encodeURIComponent(folder)}&sslmode=disable`;
}

export function leaseSocket(folder: string): string {
  return join(folder, "leases");
}
