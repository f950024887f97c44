/** Long enough for a worker to take the run's next job, if there is one. */
const IDLE_MS = 15;

export interface CallsInFlight {
  /** Runs `work`, or joins it where a lost lock has given the same job to this process again. */
  track<T>(
    job: { id: string; runId: string; role: string },
    work: (signal: AbortSignal) => Promise<T>,
  ): Promise<T>;
  count(): number;
  runIds(): string[];
  abort(runId: string): void;
  settled(): Promise<unknown>;
}

/** `onIdle` hears when this process has run out of a run's jobs of one role: the run may be ready for its next phase. */
export function callsInFlight(onIdle: (runId: string, role: string) => void): CallsInFlight {
  const calls = new Map<string, { runId: string; controller: AbortController; result: Promise<unknown> }>();
  const busy = new Map<string, { count: number; timer?: NodeJS.Timeout }>();

  return {
    track<T>(
      { id, runId, role }: { id: string; runId: string; role: string },
      work: (signal: AbortSignal) => Promise<T>,
    ) {
      const twin = calls.get(id);
      if (twin !== undefined) return twin.result as Promise<T>;

      const key = `${runId} ${role}`;
      const lane = busy.get(key) ?? { count: 0 };
      busy.set(key, lane);
      clearTimeout(lane.timer);
      lane.count++;

      const controller = new AbortController();
      const result = work(controller.signal).finally(() => {
        calls.delete(id);
        if (--lane.count > 0) return;
        lane.timer = setTimeout(() => {
          busy.delete(key);
          onIdle(runId, role);
        }, IDLE_MS);
      });
      calls.set(id, { runId, controller, result });
      return result;
    },
    count: () => calls.size,
    runIds: () => [...new Set([...calls.values()].map(({ runId }) => runId))],
    abort(runId) {
      for (const call of calls.values()) if (call.runId === runId) call.controller.abort();
    },
    settled: () => Promise.allSettled([...calls.values()].map(({ result }) => result)),
  };
}
