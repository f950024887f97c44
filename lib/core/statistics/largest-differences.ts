/** Only speed depends on it. */
const BUCKETS = 64;

/**
 * Returns a function of one resample's noise, which gives for each entry i the largest
 * |noise[i] - noise[j]| * scales[i][j] over all j. Its result is overwritten by the next call.
 *
 * Trying every pair in every resample is most of the cost of ranking. The largest nearly always involves an
 * extreme entry, so the others are tried from each end inwards, until a bound rules out all that are left.
 *
 * @param scales Never negative.
 */
export function largestDifferences(scales: Float64Array[]): (noise: Float64Array) => Float64Array {
  const count = scales.length;
  const steepest = Float64Array.from(scales, (row) => row.reduce((most, scale) => Math.max(most, scale), 0));
  const order = new Uint32Array(count);
  // The extremes of what is left in `order`: up to a place, and from a place.
  const highest = new Float64Array(count);
  const lowest = new Float64Array(count);
  const largest = new Float64Array(count);

  return (noise) => {
    sortRoughly(noise, order);
    for (let up = 0, down = count - 1, high = -Infinity, low = Infinity; up < count; up++, down--) {
      highest[up] = high = Math.max(high, noise[order[up] as number] as number);
      lowest[down] = low = Math.min(low, noise[order[down] as number] as number);
    }
    for (let i = 0; i < count; i++) {
      const own = noise[i] as number;
      const row = scales[i] as Float64Array;
      const bound = steepest[i] as number;
      let most = 0;
      let low = 0;
      let high = count - 1;
      while (low <= high) {
        const above = (highest[high] as number) - own;
        const below = own - (lowest[low] as number);
        if (above * bound <= most && below * bound <= most) break;
        const j = order[above > below ? high-- : low++] as number;
        const difference = Math.abs(own - (noise[j] as number)) * (row[j] as number);
        if (difference > most) most = difference;
      }
      largest[i] = most;
    }
    return largest;
  };
}

/** A counting sort of the values' places, which leaves those in one bucket in any order. */
function sortRoughly(values: Float64Array, order: Uint32Array): void {
  let low = Infinity;
  let high = -Infinity;
  for (let at = 0; at < values.length; at++) {
    low = Math.min(low, values[at] as number);
    high = Math.max(high, values[at] as number);
  }
  const bucketOf = (at: number): number =>
    ((((values[at] as number) - low) / (high - low)) * (BUCKETS - 1)) | 0;
  const starts = new Uint32Array(BUCKETS + 1);
  for (let at = 0; at < values.length; at++) (starts[bucketOf(at) + 1] as number)++;
  for (let at = 1; at < BUCKETS; at++) (starts[at] as number) += starts[at - 1] as number;
  for (let at = 0; at < values.length; at++) order[(starts[bucketOf(at)] as number)++] = at;
}
