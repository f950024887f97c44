import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { Findings } from "./findings";
import { PackReader } from "./pack-reader";
import { openSource } from "./source/open-source";

/** Opens a pack, with a private scratch folder, for as long as `work` runs. `name` is what messages call it. */
export async function withReader<T>(
  location: string,
  name: string | undefined,
  work: (reader: PackReader, scratch: string) => Promise<T>,
): Promise<T> {
  const findings = new Findings();
  const scratch = await mkdtemp(path.join(tmpdir(), "argusboard-pack-"));
  try {
    const source = await openSource(location, name, findings);
    try {
      return await work(new PackReader(source, findings), scratch);
    } finally {
      source.close();
    }
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
