import { ArgusError } from "@/lib/core/argus-error";
import { inMebibytes, LIMITS } from "@/lib/packs/limits";

export interface PackFile {
  size: number;
  read(): Promise<Buffer>;
  /** For a file that may be too large to hold. */
  chunks?(): AsyncIterable<Buffer>;
}

/**
 * The files of a folder, a zip or a single file. A parser can only look a name up in `files`, so no name in a
 * pack reaches the file system.
 */
export interface PackSource {
  /** By relative path, with forward slashes and in Unicode's composed form. */
  files: Map<string, PackFile>;
  /** The name of the folder that the paths start from, where it has one that means something. */
  folderName: string | null;
  /** For a file imported by itself: looks a contained path up in the folder that it lies in. */
  neighbour?(path: string): Promise<PackFile | null>;
  close(): void;
}

/** What operating systems and tools leave in folders. */
export function isLitter(name: string): boolean {
  return name.startsWith(".") || /^(__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$/i.test(name);
}

/** A path from inside a pack in the form of `files`' keys, or null if it leads out. */
export function containedPath(name: string): string | null {
  const segments = name.normalize("NFC").split(/[\\/]/);
  if (/^([\\/]|[a-z]:[\\/])/i.test(name) || segments.includes("..")) return null;
  return segments.filter((segment) => segment !== "" && segment !== ".").join("/");
}

export function checkPackSize(files: number, bytes: number): void {
  if (files > LIMITS.files) {
    throw new ArgusError("too_large", `A pack may hold at most ${LIMITS.files.toLocaleString("en")} files.`);
  }
  if (bytes > LIMITS.unpackedBytes) {
    throw new ArgusError("too_large", `A pack may unpack to at most ${inMebibytes(LIMITS.unpackedBytes)}.`);
  }
}
