import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";

export const RESAMPLES = 10_000;

const cache = new LRUCache<string, Uint8Array>({
  maxSize: 128 * 2 ** 20,
  sizeCalculation: (counts) => counts.length,
});

/**
 * How often each problem is drawn in each resample, at `problem * RESAMPLES + resample`, with problems numbered
 * stratum by stratum. The array is shared: do not write to it.
 *
 * A stratum of n problems gets n - 1 draws (at least one), which undoes the bootstrap's understatement of the
 * variance by (n - 1) / n. The draws are SHAKE-256 output, so that any language can reproduce them.
 */
export function resampleCounts(seed: string, sizes: readonly number[]): Uint8Array {
  const key = JSON.stringify([seed, sizes]);
  const counts = cache.get(key) ?? draw(seed, sizes);
  cache.set(key, counts);
  return counts;
}

function draw(seed: string, sizes: readonly number[]): Uint8Array {
  const problems = sizes.reduce((sum, size) => sum + size, 0);
  // A byte is enough: a count is about Poisson with mean 1.
  const counts = new Uint8Array(problems * RESAMPLES);
  for (let resample = 0; resample < RESAMPLES; resample++) {
    const bytes = createHash("shake256", { outputLength: 4 * problems })
      .update(`${seed}:${resample}`)
      .digest();
    let first = 0;
    let word = 0;
    for (const size of sizes) {
      for (let left = Math.max(1, size - 1); left > 0; left--) {
        const problem = first + Math.floor((bytes.readUInt32BE(4 * word++) / 2 ** 32) * size);
        (counts[problem * RESAMPLES + resample] as number)++;
      }
      first += size;
    }
  }
  return counts;
}
