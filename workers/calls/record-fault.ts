import { healthAfter, isOutage } from "@/lib/core/engine/back-off";
import { pauseForFault } from "@/lib/core/engine/pause-reason";
import { afterAnotherFault, stopsTheRun, waitMs } from "@/lib/core/engine/retry-policy";
import type { Task } from "@/lib/core/engine/task";
import type { Fault } from "@/lib/core/fault";
import type { Site } from "@/lib/operations/context";
import { revisionFor, type FrozenRun } from "@/lib/operations/runs/frozen-run";
import { pauseRunFor } from "@/lib/operations/runs/pause-run";
import type { Prisma } from "@/lib/platform/generated/client";
import type { CallState } from "./call-state";

export interface FailedCall {
  run: FrozenRun;
  task: Task;
  state: CallState;
  fault: Fault;
  startedAt: number;
}

/** Derived from what this call sent, so that calls that failed together do not undo each other's change. */
function lessonOf({ fault, state }: FailedCall): Prisma.EndpointUpdateInput {
  if (fault.kind === "json_mode_rejected") return { jsonMode: false };
  if (fault.kind !== "token_cap_name") return {};
  return { tokenCapName: state.tokenCapName === "max_tokens" ? "max_completion_tokens" : "max_tokens" };
}

/** Counts a fault against its task and its endpoint, and pauses the run if need be. Returns when to try again, if at all. */
export async function recordFault(site: Site, failed: FailedCall): Promise<number | null> {
  const { run, task, state, fault, startedAt } = failed;
  const { endpointId } = revisionFor(run, task);
  const party = fault.kind === "internal" ? "platform" : task.role;
  const place = { runId: run.id, taskKey: task.key };
  const { retryBaseMs } = site.settings;
  const endedAt = Date.now();

  const { tries, health } = await site.db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT 1 FROM "Endpoint" WHERE id = ${endpointId} FOR NO KEY UPDATE`;
    const endpoint = await tx.endpoint.findUniqueOrThrow({ where: { id: endpointId } });
    const before = await tx.setback.findUnique({ where: { runId_taskKey: place } });
    const tries = afterAnotherFault(before, fault.kind);
    const health = healthAfter(
      endpoint,
      { fault, firstForTask: before === null, startedAt, endedAt },
      retryBaseMs,
    );
    // A call from before the run was resumed says nothing about it now.
    if ((await tx.pause.count({ where: { runId: run.id, endedAt: { not: null } } })) > state.pauses) {
      return { tries: null, health: endpoint };
    }

    const complaint = fault.kind === "invalid_verdict" ? fault.detail : before?.complaint;
    const setback = {
      party,
      kind: fault.kind,
      message: fault.message,
      detail: fault.detail,
      complaint,
      ...tries,
      at: new Date(),
    } as const;
    await tx.setback.upsert({
      where: { runId_taskKey: place },
      create: { ...place, ...setback },
      update: setback,
    });
    await tx.endpoint.update({
      where: { id: endpointId },
      data: { ...health, ...lessonOf(failed) },
      select: { id: true },
    });
    return { tries, health };
  });
  if (tries === null) return endedAt;
  site.log.info(
    { run: run.id, task: task.key, party, fault: fault.kind, status: fault.status, tries: tries.tries },
    "call failed",
  );

  if (stopsTheRun(fault.kind) || isOutage(health, tries.givenUp)) {
    await pauseRunFor(site, run.id, pauseForFault(party, fault), state.pauses);
    return null;
  }
  if (tries.givenUp) return null;
  if (fault.kind === "invalid_verdict") return endedAt;
  // After the endpoint's hold and a wait of its own, so that other tasks go first. The jitter spreads a crowd.
  const wait = waitMs(tries.tries, retryBaseMs) * (1 + Math.random() / 4);
  return Math.max(endedAt, health.heldUntil?.getTime() ?? 0) + Math.round(wait);
}
