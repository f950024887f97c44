import { rankBoard } from "@/lib/operations/boards/rank-board";
import { measurePair } from "@/lib/operations/comparisons/measure-pair";
import { pairScores, unpairedEntries } from "@/lib/operations/comparisons/pairings";
import type { Site } from "@/lib/operations/context";
import { nudge } from "@/lib/operations/nudge";
import { resumeCappedRuns } from "@/lib/operations/runs/judge-allowance";
import { undiagnosedRuns } from "@/lib/operations/results/basis";
import { diagnoseRun } from "@/lib/operations/results/diagnose-run";
import { startHeartbeat } from "@/lib/operations/status/heartbeat";
import {
  BATCH_JOB,
  COMPARISON_QUEUE,
  CONTROL_QUEUE,
  controlJobSchema,
  runPairSchema,
  type ControlJob,
} from "@/lib/platform/jobs";
import { within } from "@/lib/platform/within";
import { backlog } from "./backlog";
import { claimBatchesToSweep } from "./batches/sweep-batches";
import { callsInFlight } from "./calls-in-flight";
import { coalesce } from "./coalesce";
import { endpointWorkers } from "./endpoint-workers";
import { createEngine } from "./engine";
import { oneAtATime } from "./one-at-a-time";
import { cancelledAmong, claimRunsToSweep, outdatedBoards } from "./sweep";
import { webhookCourier } from "./webhook-courier";

const TICK_MS = 500;
/** Inside the 30 s that Kubernetes allows between SIGTERM and SIGKILL. */
const DRAIN_MS = 25_000;
const CLOSE_MS = 2_000;

export interface RunningWorker {
  /** Takes no more jobs, lets the calls in flight finish and be saved, and aborts any that outlast `drainMs`. */
  stop(drainMs?: number): Promise<void>;
}

export async function startWorker(site: Site): Promise<RunningWorker> {
  const stopped = new AbortController();
  const engine = createEngine(site, stopped.signal);
  const inFlight = callsInFlight((id, role) =>
    role === BATCH_JOB ? engine.advanceBatchSoon(id) : engine.advanceSoon(id),
  );
  const endpoints = endpointWorkers(engine, inFlight);
  const webhooks = webhookCourier(site);

  const chores: Record<string, () => Promise<void>> = {
    endpoints: endpoints.sync,
    webhooks: webhooks.dispatch,
    runs: async () => (await claimRunsToSweep(site)).forEach((id) => engine.advanceSoon(id)),
    batches: async () => (await claimBatchesToSweep(site)).forEach((id) => engine.advanceBatchSoon(id)),
    cancellations: async () =>
      (await cancelledAmong(site, inFlight.runIds())).forEach((id) => inFlight.abort(id)),
    judgeCap: () => resumeCappedRuns(site),
    // Not through the queue, where those of a retagged board would be ahead of every ranking and new run.
    diagnoses: backlog(
      () => undiagnosedRuns(site.db),
      (id) => handle({ kind: "diagnose", id }),
    ),
    pairings: backlog(
      () => unpairedEntries(site.db),
      (entry) => attempt({ pairing: entry.boardId }, () => inTurn(() => pairScores(site.db, entry))),
    ),
    async boards() {
      for (const id of await outdatedBoards(site)) await nudge(site, { kind: "rank", id });
    },
  };
  // Each chore runs on its own, so that one waiting for Redis does not hold up the others.
  const doChore = coalesce(0, async (name) => {
    if (stopped.signal.aborted) return;
    await chores[name]?.().catch((error: unknown) =>
      site.log.debug({ error, chore: name }, "a chore failed, and will run again"),
    );
  });

  // Side by side, each of a ranking's many short steps would wait for one of a breakdown's long ones.
  const inTurn = oneAtATime();
  const handlers: Record<ControlJob["kind"], (id: string) => Promise<void> | void> = {
    advance(id) {
      doChore("endpoints");
      doChore("cancellations");
      engine.advanceSoon(id);
    },
    batch(id) {
      doChore("endpoints");
      engine.advanceBatchSoon(id);
    },
    diagnose: (id) => inTurn(() => diagnoseRun(site, id)),
    rank: (id) => inTurn(() => rankBoard(site, id)),
  };
  async function attempt(job: unknown, work: () => Promise<void>): Promise<void> {
    if (stopped.signal.aborted) return;
    await work().catch((error: unknown) => site.log.error({ error, job }, "a job failed"));
  }
  function handle(job: unknown): Promise<void> {
    return attempt(job, async () => {
      const { kind, id } = controlJobSchema.parse(job);
      await handlers[kind](id);
    });
  }

  const control = await site.queues.consume(CONTROL_QUEUE, ({ data }) => handle(data), 8);
  const comparisons = await site.queues.consume(
    COMPARISON_QUEUE,
    ({ data }) => attempt(data, async () => measurePair(site, runPairSchema.parse(data))),
    1,
  );
  const heartbeat = await startHeartbeat(site, inFlight.count);
  const ticker = setInterval(() => Object.keys(chores).forEach((name) => doChore(name)), TICK_MS);
  site.log.info({ queue: site.queues.backend }, "worker started");

  return {
    async stop(drainMs = DRAIN_MS) {
      clearInterval(ticker);
      const closed = Promise.allSettled([control.close(), comparisons.close(), endpoints.close()]);
      await within(drainMs, Promise.all([inFlight.settled(), webhooks.settled()]));
      await within(CLOSE_MS, closed);
      stopped.abort();
      inFlight.runIds().forEach((id) => inFlight.abort(id));
      await within(CLOSE_MS, Promise.all([closed, heartbeat.stop()]));
      site.log.info("worker stopped");
    },
  };
}
