import { required } from "@/lib/core/required";
import type { Findings } from "./findings";
import { jsonRecords, type JsonRecord } from "./json-records";
import { inMebibytes, LIMITS } from "./limits";
import { containedPath, type PackSource } from "./source/pack-source";

/** Anything with a place for an image's hash: a figure, or a document of a corpus. */
export interface ImageHolder {
  image: string | null;
}

/** All that a parser may do with a pack. */
export class PackReader {
  /** The pack's benchmark.json, where it has one. */
  manifest: JsonRecord | null = null;
  /** Who waits for the hash of each image file. */
  readonly wantedImages = new Map<string, ImageHolder[]>();
  readonly paths: string[];
  private readonly byLowerCase = new Map<string, string | null>();

  constructor(
    readonly source: PackSource,
    readonly findings: Findings,
  ) {
    this.paths = [...source.files.keys()].sort();
    for (const path of this.paths) {
      const lower = path.toLowerCase();
      this.byLowerCase.set(lower, this.byLowerCase.has(lower) ? null : path);
    }
  }

  /** The first that exists. Letter case is forgiven, as on Windows and macOS, where it leaves one file. */
  find(...candidates: string[]): string | null {
    for (const path of candidates.map(containedPath)) {
      if (path === null) continue;
      const found = this.source.files.has(path) ? path : this.byLowerCase.get(path.toLowerCase());
      if (found) return found;
    }
    return null;
  }

  /** As `find`, but where the pack is one file on this host, it also looks in that file's folder. */
  async findNearby(...candidates: string[]): Promise<string | null> {
    for (const path of candidates.map(containedPath)) {
      const file = path === null || this.source.files.has(path) ? null : await this.source.neighbour?.(path);
      if (path !== null && file) this.source.files.set(path, file);
    }
    return this.find(...candidates);
  }

  /** Null, with a fault, for a file that is too large or unreadable. */
  async read(path: string, limit: number = LIMITS.textBytes): Promise<Buffer | null> {
    const file = required(this.source.files.get(path), "file of a pack");
    if (file.size > limit) {
      this.findings.fault({ file: path }, `is ${inMebibytes(file.size)}; the limit is ${inMebibytes(limit)}`);
      return null;
    }
    try {
      return await file.read();
    } catch (error) {
      this.findings.fault({ file: path }, `cannot be read: ${(error as Error).message}`);
      return null;
    }
  }

  async records(path: string): Promise<Iterable<JsonRecord>> {
    const bytes = await this.read(path);
    return bytes === null ? [] : jsonRecords(bytes, path, this.findings);
  }

  /** `holder.image` is set once parsing is over and the file has been normalised. */
  attachImage(holder: ImageHolder, path: string): void {
    const holders = this.wantedImages.get(path) ?? [];
    holders.push(holder);
    this.wantedImages.set(path, holders);
  }
}
