import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { LIMITS } from "./limits";
import { normaliseImage, type NormalImage } from "./normalise-image";
import type { Progress, StagedImage } from "./pack";
import type { PackReader } from "./pack-reader";

/** Two at a time keeps the disk and the decoder busy, and bounds memory by two decoded images. */
const AT_ONCE = 2;

function imageFault(bytes: Buffer, error: unknown): string {
  if (bytes.toString("latin1", 0, 100).includes("git-lfs")) {
    return "is a Git LFS pointer, not an image: run `git lfs pull`";
  }
  return /pixel limit/.test((error as Error).message)
    ? `has more than ${LIMITS.imagePixels / 1e6} million pixels`
    : "is damaged, or is not a PNG, JPEG, WebP, GIF, TIFF, AVIF or SVG image";
}

async function normalised(reader: PackReader, file: string): Promise<NormalImage | null> {
  const bytes = await reader.read(file, LIMITS.imageBytes);
  if (bytes === null) return null;
  try {
    return await normaliseImage(bytes);
  } catch (error) {
    reader.findings.fault({ file }, imageFault(bytes, error));
    return null;
  }
}

/** Normalises every attached image into `folder`, and gives its holders the hash. */
export async function stageImages(
  reader: PackReader,
  folder: string,
  onProgress?: (progress: Progress) => void,
): Promise<StagedImage[]> {
  const wanted = [...reader.wantedImages];
  const staged = new Map<string, StagedImage>();
  for (let start = 0; start < wanted.length; start += AT_ONCE) {
    const batch = wanted.slice(start, start + AT_ONCE);
    const images = await Promise.all(batch.map(([file]) => normalised(reader, file)));
    for (const [index, [file, holders]] of batch.entries()) {
      const image = images[index];
      if (!image) continue;
      const hash = createHash("sha256").update(image.bytes).digest("hex");
      for (const holder of holders) holder.image = hash;
      for (const warning of image.warnings) reader.findings.warn(`${file} ${warning}.`);
      if (!staged.has(hash)) staged.set(hash, await stage(image, hash, path.join(folder, hash)));
    }
    onProgress?.({ stage: "reading_images", done: start + batch.length, total: wanted.length });
  }
  return [...staged.values()];
}

/** A function of its own, so that `read` closes over no image's bytes. */
function fileReader(file: string): () => Promise<Buffer> {
  return () => readFile(file);
}

async function stage(image: NormalImage, hash: string, file: string): Promise<StagedImage> {
  await writeFile(file, image.bytes);
  return {
    hash,
    mediaType: image.mediaType,
    width: image.width,
    height: image.height,
    read: fileReader(file),
  };
}
