import type { Usage } from "@/lib/core/endpoint";

/** Far above any context, and small enough that a Postgres integer holds it. */
const MAX_TOKENS = 100_000_000;

function isCount(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= MAX_TOKENS;
}

/** No prompt has no tokens: a server that says so is not counting, and its cost is unknown rather than zero. */
export function reportedUsage(inputTokens: unknown, outputTokens: unknown): Usage | null {
  return isCount(inputTokens) && isCount(outputTokens) && inputTokens > 0
    ? { inputTokens, outputTokens }
    : null;
}
