import type { Fault } from "@/lib/core/fault";
import { waitMs } from "./retry-policy";

/** How an endpoint has behaved since its last good reply. All workers share it. */
export interface Health {
  /** The concurrency that throttling has left it, or null for its own limit. */
  throttledTo: number | null;
  /** Tasks that met their first fault. Counting tasks, one bad item never looks like an outage. */
  failingTasks: number;
  holds: number;
  heldUntil: Date | null;
}

export interface FaultyCall {
  fault: Fault;
  firstForTask: boolean;
  startedAt: number;
  endedAt: number;
}

const OUTAGE_TASKS = 8;
/** The seven holds before the eighth take a minute, by default. */
const OUTAGE_HOLDS = 8;
/** After these, a short Retry-After has proved wrong, and would use up the holds in seconds. */
const TRUSTING_HOLDS = 2;
/** At a low concurrency the same few tasks take every turn, so five minutes without a good reply will do. */
const LONG_OUTAGE_HOLDS = 16;
const HOPELESS_TASKS = 25;
const LONGEST_HOLD_BASES = 240;
const THROTTLE_FACTOR = 0.7;

/** What each good reply gives back to `throttledTo`. */
export const RECOVERY_STEP = 0.25;

export function concurrencyOf(endpoint: { maxConcurrency: number; throttledTo: number | null }): number {
  return Math.max(1, Math.floor(Math.min(endpoint.maxConcurrency, endpoint.throttledTo ?? Infinity)));
}

export function healthAfter(
  before: Health & { maxConcurrency: number },
  call: FaultyCall,
  baseMs: number,
): Health {
  const { kind, retryAfterMs } = call.fault;
  const mendsItself = kind === "token_cap_name" || kind === "json_mode_rejected";
  const failingTasks = before.failingTasks + (call.firstForTask && !mendsItself ? 1 : 0);
  const health = {
    throttledTo: before.throttledTo,
    failingTasks,
    holds: before.holds,
    heldUntil: before.heldUntil,
  };
  const down =
    ["server_error", "unreachable", "broken_reply", "timeout"].includes(kind) && failingTasks >= OUTAGE_TASKS;
  if (kind !== "throttled" && !down) return health;

  // Calls that were in flight together fail together, and count as one round.
  const heldUntil = before.heldUntil?.getTime() ?? 0;
  const newRound = call.startedAt >= heldUntil;
  if (newRound) health.holds += kind === "timeout" ? 3 : 1;
  if (newRound && kind === "throttled")
    health.throttledTo = Math.max(1, concurrencyOf(before) * THROTTLE_FACTOR);
  if (newRound || retryAfterMs !== null) {
    const own = retryAfterMs === null || health.holds > TRUSTING_HOLDS ? waitMs(health.holds, baseMs) : 0;
    const hold = Math.min(Math.max(retryAfterMs ?? 0, own), LONGEST_HOLD_BASES * baseMs);
    health.heldUntil = new Date(Math.max(heldUntil, call.endedAt + hold));
  }
  return health;
}

/** Whether the endpoint is failing as a whole, so that trying the remaining items would only waste calls. */
export function isOutage(health: Health, taskGivenUp: boolean): boolean {
  return (
    (health.failingTasks >= OUTAGE_TASKS && health.holds >= OUTAGE_HOLDS) ||
    (health.failingTasks > 1 && health.holds >= LONG_OUTAGE_HOLDS) ||
    (health.failingTasks >= HOPELESS_TASKS && taskGivenUp && health.holds === 0)
  );
}
