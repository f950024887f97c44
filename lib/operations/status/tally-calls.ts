import type pg from "pg";

/** Upper bounds. Stored tallies name them, so one may be added but none taken away. */
export const LATENCY_BOUNDS_MS = [
  100, 250, 500, 1000, 2500, 5000, 10_000, 30_000, 60_000, 120_000, 300_000, 600_000, 1_800_000,
];

export interface CallGroup {
  role: string;
  simulated: boolean;
  fault: string | null;
  /** The least bound that these calls were within; null beyond the last. */
  bound: number | null;
  calls: number;
  latency_ms: number;
  input_tokens: number;
  output_tokens: number;
}

const KEYS = "role, simulated, fault, bound";
const SUMS = ["calls", "latency_ms", "input_tokens", "output_tokens"]
  .map((sum) => `sum(${sum})::float8 AS ${sum}`)
  .join(", ");

/**
 * A call's row is committed within moments of its `at`, so those over ten minutes old are all visible and
 * can be folded into the stored tally. Each tally is right for its own `until`, so writers need no lock.
 * The range on `at` has two ends so that the planner, which cannot know the first, takes the index.
 */
const STATEMENT = `
  WITH stored AS (SELECT until, groups FROM "CallTally"),
  horizon AS (SELECT greatest(date_trunc('minute', now() - interval '10 minutes'), (SELECT until FROM stored)) AS until),
  parts AS (
    SELECT true AS settled, ${KEYS}, calls, latency_ms, input_tokens, output_tokens
    FROM stored, jsonb_to_recordset(groups) AS (role text, simulated boolean, fault text, bound int,
      calls float8, latency_ms float8, input_tokens float8, output_tokens float8)
    UNION ALL
    SELECT at <= (SELECT until FROM horizon), role::text, simulated, fault,
      ($1::int[])[width_bucket("latencyMs" - 1, $1::int[]) + 1],
      count(*), sum("latencyMs"), coalesce(sum("inputTokens"), 0), coalesce(sum("outputTokens"), 0)
    FROM "Call" WHERE at > coalesce((SELECT until FROM stored), '-infinity') AND at <= 'infinity' GROUP BY 1, 2, 3, 4, 5),
  saved AS (
    INSERT INTO "CallTally" (id, until, groups)
    SELECT 1, (SELECT until FROM horizon), coalesce(jsonb_agg(folded), '[]')
    FROM (SELECT ${KEYS}, ${SUMS} FROM parts WHERE settled GROUP BY ${KEYS}) folded
    ON CONFLICT (id) DO UPDATE SET until = excluded.until, groups = excluded.groups WHERE "CallTally".until < excluded.until)
  SELECT ${KEYS}, ${SUMS} FROM parts GROUP BY ${KEYS} ORDER BY ${KEYS}`;

/** Every call that any worker ever saved. It reads only those since the last tally, and workers do nothing for it. */
export async function tallyCalls(pool: pg.Pool): Promise<CallGroup[]> {
  return (await pool.query<CallGroup>(STATEMENT, [LATENCY_BOUNDS_MS])).rows;
}
