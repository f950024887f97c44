import type { Site } from "@/lib/operations/context";
import { enforceRateLimit, refundAttempt } from "@/lib/operations/rate-limit";

const GUESS_SECONDS = 15 * 60;

/**
 * Counts a guess at a password before it is checked, so that guesses sent at once are all counted, and
 * returns a function that takes it back once it proves right. The tight limit is on the pair, so that a
 * stranger at one address cannot lock an account's owner out.
 */
export async function limitGuesses(site: Site, address: string, email: string): Promise<() => Promise<void>> {
  const max = site.settings.signInLimit;
  const limits = [
    { key: `sign-in:pair:${address} ${email}`, max },
    { key: `sign-in:address:${address}`, max: 10 * max },
    { key: `sign-in:email:${email}`, max: 10 * max },
  ];
  for (const { key, max } of limits) await enforceRateLimit(site, key, { max, seconds: GUESS_SECONDS });
  return async () => {
    for (const { key } of limits) await refundAttempt(site, key);
  };
}

/** Covers every way to make an account or an organisation. */
export function limitSignUps(site: Site, address: string): Promise<void> {
  return enforceRateLimit(site, `sign-up:${address}`, { max: site.settings.signUpLimit, seconds: 60 * 60 });
}
