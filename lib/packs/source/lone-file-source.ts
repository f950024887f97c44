import { readFile, realpath, stat } from "node:fs/promises";
import path from "node:path";
import type { PackFile, PackSource } from "./pack-source";

async function fileWithin(folder: string, relative: string): Promise<PackFile | null> {
  const real = await realpath(path.join(folder, relative)).catch(() => null);
  if (real === null || !real.startsWith(path.join(await realpath(folder), path.sep))) return null;
  const info = await stat(real);
  return info.isFile() ? { size: info.size, read: () => readFile(real) } : null;
}

/** An upload lies among other temporary files, so only a file that was named by its own path has neighbours. */
export function loneFileSource(file: string, name: string, size: number, neighbours: boolean): PackSource {
  return {
    files: new Map([[name, { size, read: () => readFile(file) }]]),
    folderName: null,
    neighbour: neighbours ? (relative) => fileWithin(path.dirname(file), relative) : undefined,
    close: () => undefined,
  };
}
