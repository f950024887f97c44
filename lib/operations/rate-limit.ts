import { ArgusError } from "@/lib/core/argus-error";
import { required } from "@/lib/core/required";
import { hashToken } from "@/lib/platform/secrets";
import type { Site } from "./context";

export interface RateLimit {
  max: number;
  seconds: number;
}

/** One statement on the database's clock, so that the count holds across processes and hosts. */
const COUNT = `
  INSERT INTO "RateWindow" AS w (key, count, "endsAt") VALUES ($1, 1, now() + make_interval(secs => $2))
  ON CONFLICT (key) DO UPDATE SET
    count = CASE WHEN w."endsAt" <= now() THEN 1 ELSE w.count + 1 END,
    "endsAt" = CASE WHEN w."endsAt" <= now() THEN excluded."endsAt" ELSE w."endsAt" END
  RETURNING count, ceil(extract(epoch FROM "endsAt" - now()))::int AS wait`;

const FORGET_ENDED = `
  DELETE FROM "RateWindow" WHERE key IN
    (SELECT key FROM "RateWindow" WHERE "endsAt" <= now() LIMIT 100 FOR UPDATE SKIP LOCKED)`;

function inWords(seconds: number): string {
  if (seconds > 90) return `${Math.ceil(seconds / 60)} minutes`;
  return seconds === 1 ? "1 second" : `${seconds} seconds`;
}

/**
 * Counts one attempt under `key`, and refuses it once the window has had `max`. Call it outside any
 * transaction. Keys hold addresses and emails, so only their hashes are stored.
 */
export async function enforceRateLimit(site: Site, key: string, { max, seconds }: RateLimit): Promise<void> {
  const { rows } = await site.pool.query<{ count: number; wait: number }>(COUNT, [hashToken(key), seconds]);
  const { count, wait } = required(rows[0], "rate window");
  if (count === 1) await site.pool.query(FORGET_ENDED);
  if (count > max) throw new ArgusError("rate_limited", `Too many attempts. Try again in ${inWords(wait)}.`);
}

/** Takes back one attempt, for a limit that should count failures alone. */
export async function refundAttempt(site: Site, key: string): Promise<void> {
  await site.pool.query(`UPDATE "RateWindow" SET count = count - 1 WHERE key = $1 AND count > 0`, [
    hashToken(key),
  ]);
}
