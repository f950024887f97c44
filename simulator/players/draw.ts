import { contentHash } from "@/lib/core/content-hash";

/** A number from 0 up to 1 that depends on its seed alone, so that a request always gets the same reply. */
export function draw(...seed: unknown[]): number {
  return parseInt(contentHash(seed).slice(0, 8), 16) / 2 ** 32;
}
