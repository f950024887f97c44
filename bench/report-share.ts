import { seededRandom } from "@/test/support/simulated-scores";

/** The mean of a trial's share of successes, with its standard error. */
export function reportShare(
  label: string,
  trials: number,
  trial: (random: () => number) => number | boolean,
): void {
  const random = seededRandom(1);
  const shares = Array.from({ length: trials }, () => Number(trial(random)));
  const mean = shares.reduce((sum, share) => sum + share) / trials;
  const variance = shares.reduce((sum, share) => sum + (share - mean) ** 2, 0) / (trials - 1);
  const error = Math.sqrt(variance / trials);
  console.log(`${label}: ${(100 * mean).toFixed(1)}% ± ${(100 * error).toFixed(1)} (${trials} trials)`);
}
