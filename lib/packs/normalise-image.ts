import sharp, { type Metadata } from "sharp";
import { LIMITS } from "./limits";

export interface NormalImage {
  bytes: Buffer;
  mediaType: "image/png" | "image/jpeg";
  width: number;
  height: number;
  /** What a maintainer should look at. */
  warnings: string[];
}

/** A truncated file is refused; libpng's remarks on odd metadata are not reason enough. */
const OPTIONS = { limitInputPixels: LIMITS.imagePixels, failOn: "error" } as const;

/** A colour profile names itself in ASCII (version 2) or big-endian UTF-16 (version 4). */
const SRGB_NAMES = [Buffer.from("sRGB"), Buffer.from("sRGB", "utf16le").swap16()];

function isSrgb({ space, depth, icc }: Metadata): boolean {
  const profileIsSrgb = icc === undefined || SRGB_NAMES.some((name) => icc.includes(name));
  return (space === "srgb" || space === "b-w") && depth === "uchar" && profileIsSrgb;
}

async function isNormal(bytes: Buffer, meta: Metadata): Promise<boolean> {
  const fits = Math.max(meta.width, meta.height) <= LIMITS.imageSide && (meta.orientation ?? 1) === 1;
  if (!fits || !isSrgb(meta) || (meta.format !== "png" && meta.format !== "jpeg")) return false;
  // Decoding all of it is also the proof that a file which is kept as it is can be read.
  const decoder = sharp(bytes, OPTIONS);
  const pixels = await (meta.hasAlpha ? decoder.extractChannel("alpha") : decoder).raw().toBuffer();
  return !meta.hasAlpha || pixels.every((alpha) => alpha === 255);
}

/** Opaque on white, sRGB, PNG or JPEG, and within the longest side. An image that is so already keeps its bytes. */
export async function normaliseImage(bytes: Buffer): Promise<NormalImage> {
  const meta = await sharp(bytes, OPTIONS).metadata();
  const mediaType = meta.format === "jpeg" ? "image/jpeg" : "image/png";
  if (await isNormal(bytes, meta)) {
    return { bytes, mediaType, width: meta.width, height: meta.height, warnings: [] };
  }

  const upright = sharp(bytes, OPTIONS)
    .autoOrient()
    .flatten({ background: "white" })
    .resize(LIMITS.imageSide, LIMITS.imageSide, { fit: "inside", withoutEnlargement: true })
    .toColourspace("srgb");
  // Full chroma keeps thin coloured bonds legible.
  const encoded =
    mediaType === "image/jpeg" ? upright.jpeg({ quality: 92, chromaSubsampling: "4:4:4" }) : upright.png();
  const { data, info } = await encoded.toBuffer({ resolveWithObject: true });

  const warnings: string[] = [];
  if (Math.max(meta.width, meta.height) > 2 * LIMITS.imageSide) {
    const sizes = `${meta.autoOrient.width} × ${meta.autoOrient.height} to ${info.width} × ${info.height} px`;
    warnings.push(`was shrunk by more than half, from ${sizes}: check that it is still legible`);
  }
  if ((meta.pages ?? 1) > 1) warnings.push(`has ${meta.pages} frames, and only the first is used`);
  return { bytes: data, mediaType, width: info.width, height: info.height, warnings };
}
