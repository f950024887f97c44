import { isVendors } from "@/lib/core/engine/task";
import type { Pause } from "@/lib/platform/generated/client";
import type { StoredRun } from "./find-run";

export function deadlineFrom(start: Date, split: { visibility: string; deadlineHours: number }): Date | null {
  return split.visibility === "public" ? null : new Date(start.getTime() + split.deadlineHours * 3_600_000);
}

/** The clock runs on through a vendor's own faults, and stops for everybody else's. */
export function deadlineAfter(run: StoredRun, pause: Pause, now: Date): Date | null {
  if (run.deadlineAt === null || isVendors(pause.party)) return run.deadlineAt;
  return new Date(run.deadlineAt.getTime() + now.getTime() - pause.startedAt.getTime());
}
