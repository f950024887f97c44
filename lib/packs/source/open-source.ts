import { open, stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { ArgusError, isArgusError } from "@/lib/core/argus-error";
import type { Findings } from "@/lib/packs/findings";
import { isReleaseSplit } from "@/lib/packs/split-names";
import { folderSource } from "./folder-source";
import { loneFileSource } from "./lone-file-source";
import type { PackSource } from "./pack-source";
import { zipSource } from "./zip-source";

async function firstBytes(file: string): Promise<string> {
  const handle = await open(file);
  try {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(4), 0, 4, 0);
    return buffer.toString("latin1", 0, bytesRead);
  } finally {
    await handle.close();
  }
}

/**
 * Steps into folders that only wrap the pack. A zip's wrapper is named by a download, so it names no split.
 * A split's own folder stays in the paths, unless it holds the benchmark.json, which is read only at the top.
 */
function unwrapped(source: PackSource): PackSource {
  const paths = [...source.files.keys()];
  const top = paths[0]?.split("/")[0];
  if (top === undefined || !paths.every((path) => path.startsWith(`${top}/`))) return source;
  const files = new Map([...source.files].map(([path, file]) => [path.slice(top.length + 1), file]));
  if (isReleaseSplit(top))
    return files.has("benchmark.json") ? { ...source, files, folderName: top } : source;
  return unwrapped({ ...source, files, folderName: source.folderName === null ? null : top });
}

async function openByContent(
  path: string,
  name: string,
  findings: Findings,
  own: boolean,
): Promise<PackSource> {
  const info = await stat(path);
  if (info.isDirectory()) return unwrapped(await folderSource(path, findings));
  if (!info.isFile()) throw new Error("it is neither a folder nor a regular file");
  const magic = await firstBytes(path);
  if (magic.startsWith("PK")) return unwrapped(await zipSource(path, findings));
  if (magic.startsWith("\x1f\x8b")) throw new Error("it is a gzip archive; unpack it, or make a zip");
  return loneFileSource(path, name, info.size, own);
}

/** Goes by content, since an upload has no name to trust. `alias` is what messages call an upload. */
export async function openSource(
  path: string,
  alias: string | undefined,
  findings: Findings,
): Promise<PackSource> {
  const name = alias ?? basename(resolve(path));
  try {
    return await openByContent(path, name, findings, alias === undefined);
  } catch (error) {
    if (isArgusError(error)) throw error;
    const { code, message: reason } = error as NodeJS.ErrnoException;
    const message = code === "ENOENT" ? "does not exist" : `cannot be read: ${reason}`;
    throw new ArgusError("invalid", `${name} ${message}`, [{ field: name, message }]);
  }
}
