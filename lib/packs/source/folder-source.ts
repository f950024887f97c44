import { createReadStream } from "node:fs";
import { readdir, readFile, realpath, stat } from "node:fs/promises";
import path from "node:path";
import { listed, type Findings } from "@/lib/packs/findings";
import { checkPackSize, isLitter, type PackFile, type PackSource } from "./pack-source";

export async function folderSource(folder: string, findings: Findings): Promise<PackSource> {
  const root = await realpath(folder);
  const files = new Map<string, PackFile>();
  const skipped: string[] = [];
  let entries = 0;
  let bytes = 0;

  async function walk(ancestors: string[], directory: string, prefix: string): Promise<void> {
    for (const name of (await readdir(directory)).sort()) {
      if (isLitter(name)) continue;
      const relative = prefix + name.normalize("NFC");
      const real = await realpath(path.join(directory, name)).catch(() => null);
      checkPackSize(++entries, bytes);
      if (real === null || !real.startsWith(path.join(root, path.sep)) || ancestors.includes(real)) {
        skipped.push(relative);
        continue;
      }
      const info = await stat(real);
      if (info.isDirectory()) await walk([...ancestors, real], real, `${relative}/`);
      if (!info.isFile()) continue;
      files.set(relative, {
        size: info.size,
        read: () => readFile(real),
        chunks: () => createReadStream(real),
      });
      checkPackSize(entries, (bytes += info.size));
    }
  }

  await walk([root], root, "");
  if (skipped.length > 0) {
    findings.warn(`Links that do not lead to a file inside the pack were not followed: ${listed(skipped)}.`);
  }
  return { files, folderName: path.basename(path.resolve(folder)), close: () => undefined };
}
