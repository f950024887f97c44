import type { Task } from "@/lib/core/engine/task";

/** BullMQ takes the lowest priority first. Answers come below this, and verdicts above. */
const FIRST_TURN = 100;
const LAST_TURN = 2 ** 21 - 1;

export interface FairTurns {
  /** Tells it the priority of the job at the head of the queue, and how many jobs wait. */
  observe(head: number | undefined, waiting: number): void;
  /** A batch takes its turns as a run does, and names no task. */
  priorityOf(runId: string, task?: Task): number;
}

/**
 * Start-time fair queueing (Goyal, Vin and Cheng, 1996): a run's jobs take consecutive turns, from the
 * turn now being served. So runs that share a judge alternate, whatever their backlogs. Answers go
 * by the length of the conversation ahead of them instead, since the longest decides when a run ends.
 */
export function fairTurns(): FairTurns {
  const lastTurns = new Map<string, number>();
  let serving = FIRST_TURN;
  return {
    observe(head, waiting) {
      serving = Math.max(FIRST_TURN, head ?? 0);
      for (const [runId, turn] of lastTurns) {
        if (waiting === 0 || turn <= serving) lastTurns.delete(runId);
        else lastTurns.set(runId, Math.min(turn, serving + waiting));
      }
    },
    priorityOf(runId, task) {
      if (task?.role === "endpoint") return Math.max(1, FIRST_TURN - task.turn.height);
      const turn = Math.min(LAST_TURN, Math.max(serving, lastTurns.get(runId) ?? 0) + 1);
      lastTurns.set(runId, turn);
      return turn;
    },
  };
}
