import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { rename, rm, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import yazl from "yazl";
import { ArgusError } from "@/lib/core/argus-error";

export type ArchiveEntries = Record<string, () => Iterable<Buffer> | AsyncIterable<Buffer>>;

const OWNER_ONLY = 0o600;
/** The embedded database serves nobody else until the last row is read, so speed counts for more than size. */
const ENTRY_OPTIONS = { mode: 0o100000 | OWNER_ONLY, compressionLevel: 2 };

function refuseToReplace(file: string): void {
  if (existsSync(file)) throw new ArgusError("conflict", `${file} exists already: name a new file.`);
}

/** Streams the entries, in order, into a new zip that has its name only once it is whole. Gives its size. */
export async function writeArchive(
  file: string,
  entries: ArchiveEntries,
  signal?: AbortSignal,
): Promise<number> {
  refuseToReplace(file);
  const draft = `${file}.${randomUUID().slice(0, 8)}.partial`;
  const zip = new yazl.ZipFile();
  const output = zip.outputStream as Readable;
  const fail = (error: Error): void => void output.destroy(error);
  zip.on("error", fail);
  for (const [name, read] of Object.entries(entries)) {
    zip.addReadStreamLazy(name, ENTRY_OPTIONS, (opened) =>
      opened(null, Readable.from(read(), { objectMode: false }).on("error", fail)),
    );
  }
  zip.end();
  try {
    await pipeline(output, createWriteStream(draft, { flags: "wx", mode: OWNER_ONLY, flush: true }), {
      signal,
    });
    refuseToReplace(file);
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall !== "open" && code !== "ENOSPC") throw error;
    throw new ArgusError(
      "invalid",
      `Cannot write to ${dirname(file)} (${code}): name a folder that exists, is yours and has room.`,
    );
  }
  return (await stat(file)).size;
}
