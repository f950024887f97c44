import type { Task } from "@/lib/core/engine/task";
import type { Fault } from "@/lib/core/fault";
import type { Site } from "@/lib/operations/context";
import { revisionFor, type FrozenRun } from "@/lib/operations/runs/frozen-run";
import { pauseRunFor } from "@/lib/operations/runs/pause-run";
import type { CallState } from "./call-state";
import { countFault } from "./count-fault";

export interface FailedCall {
  run: FrozenRun;
  task: Task;
  state: CallState;
  fault: Fault;
  startedAt: number;
}

/** A fault in one of a run's calls. Returns when to try again, if at all. */
export function recordFault(
  site: Site,
  { run, task, state, fault, startedAt }: FailedCall,
): Promise<number | null> {
  const { endpointId } = revisionFor(run, task);
  const place = { runId: run.id, taskKey: task.key };
  return countFault(
    site,
    {
      endpointId,
      role: task.role === "endpoint" && run.fixedGenerator ? "generator" : task.role,
      tokenCapName: state.tokenCapName,
      fault,
      startedAt,
    },
    {
      names: { run: run.id, task: task.key },
      read: (tx) => tx.setback.findUnique({ where: { runId_taskKey: place } }),
      resumed: async (tx) =>
        (await tx.pause.count({ where: { runId: run.id, endedAt: { not: null } } })) > state.pauses,
      write(tx, setback) {
        const row = { ...setback, at: new Date() };
        return tx.setback.upsert({
          where: { runId_taskKey: place },
          create: { ...place, ...row },
          update: row,
        });
      },
      async pause(reason) {
        // Enough calls that always fail look like an outage at every resume, and so never use up their tries.
        if (state.pauses > 0) {
          await site.db.setback.updateMany({
            where: { runId: run.id, party: reason.party, kind: fault.kind },
            data: { givenUp: true },
          });
        }
        await pauseRunFor(site, run.id, reason, state.pauses);
      },
    },
  );
}
