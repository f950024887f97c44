import { ArgusError } from "@/lib/core/argus-error";
import { FORMATS } from "./formats";
import type { Pack, PackFormat, Progress } from "./pack";
import type { PackReader } from "./pack-reader";
import { readManifest, type Manifest } from "./read-manifest";
import { stageImages } from "./stage-images";
import { TextStage } from "./text-stage";
import { withReader } from "./with-reader";

export interface PackOptions {
  /** The split to read from a pack of several, or the name for a pack of one. */
  split?: string;
  /** What messages call the pack, where its path is a temporary one. */
  name?: string;
  onProgress?: (progress: Progress) => void;
}

async function chooseFormat(reader: PackReader, named: Manifest["format"]): Promise<PackFormat> {
  for (const format of FORMATS) {
    if (named ? format.id === named.toLowerCase() : await format.recognises(reader)) return format;
  }
  if (named) {
    const known = FORMATS.map(({ id }) => id).join(", ");
    reader.findings.fault({ file: "benchmark.json", path: ["format"] }, `must be one of: ${known}`);
  }
  reader.findings.throwIfFaulty();
  const advice =
    "No benchmark was found. Give a folder or zip that holds a dataset.jsonl or an items.jsonl, or that file itself.";
  throw new ArgusError("invalid", [advice, ...reader.findings.warnings].join(" "));
}

/** Reads a folder, zip or JSON Lines file, or throws all its faults. Its images can be read until `use` ends. */
export function withPack<T>(path: string, options: PackOptions, use: (pack: Pack) => Promise<T>): Promise<T> {
  return withReader(path, options.name, async (reader, scratch) => {
    const manifest = await readManifest(reader);
    const format = await chooseFormat(reader, manifest.format);
    const texts = new TextStage(scratch);
    const splits = await format.parse(reader, options.split, { texts, onProgress: options.onProgress });
    const images = await stageImages(reader, scratch, options.onProgress);
    reader.findings.throwIfFaulty();
    const { warnings } = reader.findings;
    return use({
      format: format.id,
      kind: format.kind,
      title: manifest.title ?? null,
      splits,
      images,
      textFiles: await texts.flush(),
      warnings,
    });
  });
}
