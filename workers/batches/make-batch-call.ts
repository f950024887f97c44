import { JUDGE_CAP_PAUSE } from "@/lib/core/engine/pause-reason";
import type { Fault } from "@/lib/core/fault";
import { required } from "@/lib/core/required";
import { callModel } from "@/lib/models/call-model";
import type { Site } from "@/lib/operations/context";
import { modelTarget, UNREADABLE_KEY } from "@/lib/operations/endpoints/model-target";
import { pauseBatchFor } from "@/lib/operations/judging/change-batch";
import { loadGrading, subquestionOf } from "@/lib/operations/judging/load-grading";
import { takeJudgeCall } from "@/lib/operations/runs/judge-allowance";
import { fromJson, toJson } from "@/lib/platform/database";
import type { BatchJob } from "@/lib/platform/jobs";
import { countFault, type FaultLedger, type TaskSetback } from "@/workers/calls/count-fault";
import { ownFault } from "@/workers/calls/exchange";
import type { Next } from "@/workers/calls/make-call";
import { markingExchange } from "@/workers/calls/marking-exchange";
import type { Engine } from "@/workers/engine";
import type { TaskState } from "./task-state";

function ledgerOf(site: Site, { batchId, taskKey: key }: BatchJob, { resumes }: TaskState): FaultLedger {
  return {
    names: { batch: batchId, task: key },
    async read(tx) {
      const task = await tx.batchTask.findFirst({ where: { batchId, key }, select: { setback: true } });
      return fromJson<TaskSetback | null>(task?.setback ?? null);
    },
    resumed: async (tx) => (await tx.batch.count({ where: { id: batchId, resumes } })) === 0,
    write: (tx, setback) =>
      tx.batchTask.updateMany({
        where: { batchId, key, done: false },
        data: { setback: toJson(setback), givenUp: setback.givenUp },
      }),
    pause: (reason) => pauseBatchFor(site, batchId, reason, resumes),
  };
}

async function send(
  engine: Engine,
  job: BatchJob,
  state: TaskState,
  signal: AbortSignal,
): Promise<Fault | null> {
  const { site } = engine;
  const grading = await engine.persist(() => loadGrading(site.db, state.gradingId));
  const judge = required(grading.judges[state.judge], "judge");
  const target = modelTarget(site.secrets, judge, state);
  if (target === null) return ownFault("unauthorized", UNREADABLE_KEY);

  const { problem, index, key } = subquestionOf(grading, state.subId);
  const { prompt, read } = await markingExchange(site, grading.kind, {
    problem,
    index,
    key,
    earlierAnswers: state.answers.slice(0, -1),
    answer: required(state.answers.at(-1), "answer"),
    vision: judge.vision,
    complaint: state.complaint,
  });
  const withImages = await engine.persist(() => engine.loadImages(prompt));
  const result = await callModel(site.outbound, target, withImages, { signal, json: state.jsonMode });
  const marked = result.ok ? read(result) : { fault: result.fault };
  if ("fault" in marked) return marked.fault;

  await engine.saveBatchVerdict({ ...job, ...marked, simulated: result.simulated });
  if (state.failingTasks > 0 || state.holds > 0 || state.throttledTo !== null)
    await engine.recover(judge.endpointId);
  return null;
}

/** One job of a regrade or of controls: at most one call to one judge. It is safe to run twice. */
export async function makeBatchCall(
  engine: Engine,
  endpointId: string,
  job: BatchJob,
  signal: AbortSignal,
): Promise<Next> {
  const { site } = engine;
  const state = await engine.readBatchTask(job);
  if (state === null) return { kind: "done" };
  const startedAt = Date.now();
  const heldUntil = state.heldUntil?.getTime() ?? 0;
  if (heldUntil > startedAt) return { kind: "held", until: heldUntil };

  const ledger = ledgerOf(site, job, state);
  if (state.judgeCapped && !(await engine.persist(() => takeJudgeCall(site)))) {
    await ledger.pause(JUDGE_CAP_PAUSE);
    return { kind: "done" };
  }
  const fault = await send(engine, job, state, signal).catch((error: unknown) => {
    signal.throwIfAborted();
    site.log.error({ error, ...ledger.names }, "a call failed inside Argusboard");
    return ownFault("internal", "An error in a worker stopped a call.");
  });
  const call = { endpointId, role: "judge", tokenCapName: state.tokenCapName, startedAt } as const;
  const at = fault && (await engine.persist(() => countFault(site, { ...call, fault }, ledger)));
  return at === null ? { kind: "done" } : { kind: "retry", at };
}
