import { expect, test } from "vitest";
import { healthAfter, isOutage } from "./back-off";

test.each([null, 0, 1000])(
  "429s with Retry-After %s ms are an outage only after a minute",
  (retryAfterMs) => {
    const fault = { kind: "throttled", message: "", detail: null, status: 429, retryAfterMs } as const;
    let health = { throttledTo: null, failingTasks: 16, holds: 0, heldUntil: null };
    let now = 0;
    while (!isOutage(health, false)) {
      now = health.heldUntil?.getTime() ?? 0;
      const call = { fault, firstForTask: false, startedAt: now, endedAt: now };
      health = healthAfter({ ...health, maxConcurrency: 16 }, call, 500);
    }
    expect(now).toBeGreaterThanOrEqual(60_000);
    expect(now).toBeLessThan(70_000);
  },
);
