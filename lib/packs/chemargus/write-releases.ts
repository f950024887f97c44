import { mkdir, mkdtemp, readdir, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { invalidField, isArgusError } from "@/lib/core/argus-error";
import { PART_NAMES, type PartName } from "@/lib/core/partition";
import type { PackReader } from "@/lib/packs/pack-reader";
import type { Entry } from "./read-dataset";
import { writeSplitFolder } from "./write-split-folder";

export async function refuseUsedFolder(out: string): Promise<void> {
  const names = await readdir(out).catch((error: NodeJS.ErrnoException) =>
    error.code === "ENOENT" ? [] : null,
  );
  if (names?.length !== 0) throw invalidField("out", "must be a new or empty folder");
}

/** Writes `out/full` and `out/public`, which appear only once both are whole. */
export async function writeReleases(
  reader: PackReader,
  out: string,
  parts: Record<PartName, Entry[]>,
  title: string | null,
): Promise<void> {
  let draft: string | undefined;
  try {
    await mkdir(out, { recursive: true });
    draft = await mkdtemp(path.join(out, ".draft-"));
    const [full, open] = [path.join(draft, "full"), path.join(draft, "public")];
    await mkdir(full, { mode: 0o700 });
    for (const name of PART_NAMES)
      await writeSplitFolder(reader, path.join(full, name), parts[name], "everything");
    await writeSplitFolder(reader, path.join(open, "dev"), parts.dev, "with_answer_keys");
    await writeSplitFolder(reader, path.join(open, "test"), parts.test, "questions_only");
    for (const release of title === null ? [] : [full, open]) {
      await writeFile(path.join(release, "benchmark.json"), `${JSON.stringify({ title }, null, 2)}\n`);
    }
    reader.findings.throwIfFaulty();
    await rename(full, path.join(out, "full"));
    await rename(open, path.join(out, "public"));
  } catch (error) {
    throw isArgusError(error) ? error : invalidField("out", `cannot be written: ${(error as Error).message}`);
  } finally {
    if (draft !== undefined) await rm(draft, { recursive: true, force: true });
  }
}
