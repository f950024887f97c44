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

test("two throttled tasks become an outage in the end, and one never does", () => {
  const health = { throttledTo: 1, failingTasks: 2, holds: 16, heldUntil: null };
  expect(isOutage(health, false)).toBe(true);
  expect(isOutage({ ...health, holds: 15 }, false)).toBe(false);
  expect(isOutage({ ...health, failingTasks: 1, holds: 24 }, true)).toBe(false);
});
