import type { Queryable } from "@/lib/platform/database";
import type { RoleUsage } from "./run-view";

/**
 * A total is null where a reply came without usage or a price. A failed call seldom reports usage and
 * is seldom billed, so it adds what it reported and does not make the total unknown.
 */
export function runUsage(db: Queryable, runId: string): Promise<RoleUsage[]> {
  return db.$queryRaw<RoleUsage[]>`
    SELECT role::text,
      count(*)::int AS calls,
      count(fault)::int AS faults,
      count(*) FILTER (WHERE fault IS NULL AND "inputTokens" IS NULL)::int AS calls_without_usage,
      CASE WHEN bool_and(fault IS NOT NULL OR "inputTokens" IS NOT NULL) THEN sum("inputTokens")::float8 END AS input_tokens,
      CASE WHEN bool_and(fault IS NOT NULL OR "outputTokens" IS NOT NULL) THEN sum("outputTokens")::float8 END AS output_tokens,
      CASE WHEN bool_and(fault IS NOT NULL OR cost IS NOT NULL) THEN sum(cost) END AS cost,
      percentile_cont(0.5) WITHIN GROUP (ORDER BY "latencyMs") FILTER (WHERE fault IS NULL) AS median_latency_ms,
      percentile_cont(0.95) WITHIN GROUP (ORDER BY "latencyMs") FILTER (WHERE fault IS NULL) AS p95_latency_ms
    FROM "Call" WHERE "runId" = ${runId} GROUP BY role ORDER BY role`;
}
