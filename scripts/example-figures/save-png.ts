import { mkdir } from "node:fs/promises";
import path from "node:path";
import sharp from "sharp";

/** Opaque and in true colour, so that import keeps the bytes by which the simulator knows a figure. */
export async function savePng(drawing: string, file: string): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true });
  await sharp(Buffer.from(drawing), { density: 108 })
    .flatten({ background: "white" })
    .png({ compressionLevel: 9 })
    .toFile(file);
}
