import type { Context } from "@/lib/operations/context";
import { requireMaintainer } from "@/lib/operations/permissions";
import { countUnreadableKeys } from "./count-unreadable-keys";
import { readState } from "./read-state";
import type { RecentCalls, Status } from "./status-view";

const RECENT_CALLS = `
  WITH recent AS (SELECT role, simulated, fault, "latencyMs" FROM "Call" WHERE at > now() - interval '15 minutes'),
  faults AS (SELECT role, simulated, fault, count(*) FROM recent WHERE fault IS NOT NULL GROUP BY 1, 2, 3)
  SELECT role::text, simulated, count(*)::int AS calls,
    (SELECT coalesce(json_object_agg(fault, count), '{}') FROM faults f
      WHERE (f.role, f.simulated) = (r.role, r.simulated)) AS faults,
    percentile_cont(0.5) WITHIN GROUP (ORDER BY "latencyMs") FILTER (WHERE fault IS NULL) AS median_latency_ms,
    percentile_cont(0.95) WITHIN GROUP (ORDER BY "latencyMs") FILTER (WHERE fault IS NULL) AS p95_latency_ms
  FROM recent r GROUP BY r.role, r.simulated ORDER BY r.simulated, r.role`;

export async function getStatus(ctx: Context): Promise<Status> {
  requireMaintainer(ctx.actor);
  const [state, calls, unreadable] = await Promise.all([
    readState(ctx),
    ctx.pool.query<RecentCalls>(RECENT_CALLS),
    countUnreadableKeys(ctx),
  ]);
  return { ...state, recent_calls: calls.rows, unreadable_keys: unreadable };
}
