const MIB = 1024 * 1024;

/** docs/packs.md states these. */
export const LIMITS = {
  uploadBytes: 2048 * MIB,
  files: 100_000,
  unpackedBytes: 8192 * MIB,
  textBytes: 128 * MIB,
  imageBytes: 50 * MIB,
  imagePixels: 100_000_000,
  /** The longest side of a stored image. */
  imageSide: 2000,
  idLength: 200,
  fullMark: 10_000,
  listedFaults: 1000,
} as const;

export function inMebibytes(bytes: number): string {
  return `${Math.ceil(bytes / MIB).toLocaleString("en")} MiB`;
}
