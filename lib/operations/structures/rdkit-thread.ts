import { once } from "node:events";
import type { Worker } from "node:worker_threads";
import type { RDKitServices } from "./rdkit-entry";

const START_MS = 60_000;
const HEAP = { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 64 };
const IDLE_MS = 60_000;
/** The second try, on a new thread and with more time, tells a hard string from a busy machine. */
const TIME_LIMITS_MS = [3_000, 12_000];

export interface RDKitThread {
  /** Null where RDKit twice ran out of time or died on this input. Throws where it cannot be started at all. */
  ask<Service extends keyof RDKitServices>(
    service: Service,
    ...input: Parameters<RDKitServices[Service]>
  ): Promise<{ value: ReturnType<RDKitServices[Service]> } | null>;
}

async function nextMessage(thread: Worker, limitMs: number): Promise<unknown> {
  const [message] = await once(thread, "message", { signal: AbortSignal.timeout(limitMs) });
  return message;
}

/** One request at a time, on a thread that starts when it is needed and gives its memory back when it is not. */
export function rdkitThread(file: string, timeLimitsMs: number[] = TIME_LIMITS_MS): RDKitThread {
  let thread: Worker | null = null;
  let turn: Promise<unknown> = Promise.resolve();
  let idle: NodeJS.Timeout | undefined;

  function stop(): void {
    void thread?.terminate();
    thread = null;
  }

  async function running(): Promise<Worker> {
    if (thread !== null) return thread;
    // Fetched at run time, or Next.js would try to bundle the thread's file.
    const threads = process.getBuiltinModule("node:worker_threads");
    const started: Worker = Reflect.construct(threads.Worker, [file, { execArgv: [], resourceLimits: HEAP }]);
    const forget = (): void => void (thread === started && stop());
    thread = started.on("error", forget).on("exit", forget);
    await nextMessage(started, START_MS).catch((error: unknown) => {
      stop();
      throw error;
    });
    return started;
  }

  async function serve(request: unknown[]): Promise<{ value: unknown } | null> {
    clearTimeout(idle);
    try {
      for (const limitMs of timeLimitsMs) {
        const worker = await running();
        worker.ref();
        worker.postMessage(request);
        try {
          return { value: await nextMessage(worker, limitMs) };
        } catch {
          stop();
        }
      }
      return null;
    } finally {
      thread?.unref();
      idle = setTimeout(stop, IDLE_MS).unref();
    }
  }

  return {
    ask(service, ...input) {
      const reply = turn.then(() => serve([service, ...input]));
      turn = reply.catch(() => undefined);
      return reply as Promise<never>;
    },
  };
}
