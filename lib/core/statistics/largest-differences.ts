/** Only speed depends on it. */
const OUTLYING_DEVIATIONS = 1.5;

/**
 * Returns a function of one resample's noise, which gives for each entry i the largest
 * |noise[i] - noise[j]| * scales[i][j] over all j.
 *
 * Trying every pair in every resample is most of the cost of ranking. The largest nearly always involves an
 * outlying entry, so those are tried against all; any other pair is tried only where a bound cannot rule it out.
 *
 * @param scales Symmetric, and never negative.
 */
export function largestDifferences(scales: Float64Array[]): (noise: Float64Array) => Float64Array {
  const steepest = Float64Array.from(scales, (row) => row.reduce((most, scale) => Math.max(most, scale), 0));

  return (noise) => {
    const largest = new Float64Array(noise.length);
    const { mean, deviation } = moments(noise);
    const reach = OUTLYING_DEVIATIONS * deviation;
    for (let i = 0; i < noise.length; i++) {
      if (Math.abs((noise[i] as number) - mean) > reach) tryAll(i, noise, scales[i] as Float64Array, largest);
    }
    for (let i = 0; i < noise.length; i++) {
      const offset = Math.abs((noise[i] as number) - mean);
      if (offset <= reach && (offset + reach) * (steepest[i] as number) > (largest[i] as number)) {
        tryAll(i, noise, scales[i] as Float64Array, largest);
      }
    }
    return largest;
  };
}

function tryAll(i: number, noise: Float64Array, scales: Float64Array, largest: Float64Array): void {
  const own = noise[i] as number;
  let most = 0;
  for (let j = 0; j < noise.length; j++) {
    const difference = Math.abs(own - (noise[j] as number)) * (scales[j] as number);
    if (difference > most) most = difference;
    if (difference > (largest[j] as number)) largest[j] = difference;
  }
  largest[i] = most;
}

function moments(values: Float64Array): { mean: number; deviation: number } {
  let sum = 0;
  let squares = 0;
  for (let at = 0; at < values.length; at++) {
    sum += values[at] as number;
    squares += (values[at] as number) ** 2;
  }
  const mean = sum / values.length;
  return { mean, deviation: Math.sqrt(Math.max(0, squares / values.length - mean ** 2)) };
}
