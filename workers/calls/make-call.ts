import {
  DEADLINE_PAUSE,
  JUDGE_CAP_PAUSE,
  type PauseReason,
  SPENDING_CAP_PAUSE,
} from "@/lib/core/engine/pause-reason";
import { findTask, isVendors, type Task } from "@/lib/core/engine/task";
import type { Fault } from "@/lib/core/fault";
import { documentIdsOf } from "@/lib/core/retrieval/evidence";
import { callModel } from "@/lib/models/call-model";
import { modelTarget, UNREADABLE_KEY } from "@/lib/operations/endpoints/model-target";
import { loadDocuments } from "@/lib/operations/retrieval/load-corpus";
import { recordExposure } from "@/lib/operations/runs/exposure";
import { isCurrent, loadFrozenRun, revisionFor, type FrozenRun } from "@/lib/operations/runs/frozen-run";
import { takeJudgeCall } from "@/lib/operations/runs/judge-allowance";
import { pauseRunFor } from "@/lib/operations/runs/pause-run";
import type { CallJob } from "@/lib/platform/jobs";
import type { Engine } from "@/workers/engine";
import { answerExchange } from "./answer-exchange";
import { askRetriever } from "./ask-retriever";
import { callRow } from "./call-row";
import { isDue, type CallState } from "./call-state";
import { ownFault, type Asked, type Exchange } from "./exchange";
import { mayLeave, tasksAfterAnswer } from "./follow-up";
import { readingExchange } from "./reading-exchange";
import { recordFault } from "./record-fault";
import { verdictExchange } from "./verdict-exchange";

/** What is to become of the job. */
export type Next = { kind: "done" } | { kind: "retry"; at: number } | { kind: "held"; until: number };

type PromptedTask = Exclude<Task, { role: "retriever" }>;

const DONE: Next = { kind: "done" };

async function exchangeFor(
  { site, persist }: Engine,
  run: FrozenRun,
  task: PromptedTask,
  state: CallState,
): Promise<Exchange> {
  if (task.role === "endpoint") {
    const { corpus } = run;
    const ids = documentIdsOf(task.turn.pieces);
    const documents = corpus
      ? await persist(() => loadDocuments(site.db, corpus.questionSetId, ids, corpus))
      : undefined;
    return answerExchange(run.id, task, { ...state, documents });
  }
  return task.role === "judge"
    ? verdictExchange(site, run, task, state)
    : readingExchange(revisionFor(run, task).id, task);
}

async function noteExposure({ site }: Engine, run: FrozenRun, task: Task): Promise<void> {
  if (task.role !== "endpoint" || run.visibility === "public") return;
  const { problem, goldResults } = task.turn;
  if (run.visibility === "private") await recordExposure(site.db, run, problem.id, "private_question");
  else if (goldResults > 0) await recordExposure(site.db, run, problem.id, "gold_result");
}

async function limitReached(engine: Engine, task: Task, state: CallState): Promise<PauseReason | null> {
  if (isVendors(task.role) && state.late) return DEADLINE_PAUSE;
  if (task.role === "endpoint" && state.overCap) return SPENDING_CAP_PAUSE;
  if (task.role !== "judge" || !state.judgeCapped) return null;
  return (await engine.persist(() => takeJudgeCall(engine.site))) ? null : JUDGE_CAP_PAUSE;
}

async function askModel(
  engine: Engine,
  run: FrozenRun,
  task: PromptedTask,
  state: CallState,
  signal: AbortSignal,
): Promise<Asked> {
  const { site } = engine;
  const target = modelTarget(site.secrets, revisionFor(run, task), state);
  if (target === null) return { fault: ownFault("unauthorized", UNREADABLE_KEY) };

  const { prompt, json, read } = await exchangeFor(engine, run, task, state);
  const withImages = await engine.loadImages(prompt);
  await engine.persist(() => noteExposure(engine, run, task));
  const result = await callModel(site.outbound, target, withImages, { signal, json });
  const gained = result.ok ? read(result) : { fault: result.fault };
  const fault = "fault" in gained ? gained.fault : null;
  return { record: { ...gained, call: callRow(run, task, state, { prompt, result, fault }) }, fault };
}

/** Sends one request and saves what came of it. Returns the fault, if it was one. */
async function send(
  engine: Engine,
  run: FrozenRun,
  task: Task,
  state: CallState,
  signal: AbortSignal,
): Promise<Fault | null> {
  const { site } = engine;
  const { record, fault } = await (task.role === "retriever"
    ? askRetriever(engine, run, task, state, signal)
    : askModel(engine, run, task, state, signal));
  if (record) await engine.save(record);
  if (fault) return fault;

  try {
    if (state.failingTasks > 0 || state.holds > 0 || state.throttledTo !== null)
      await engine.recover(revisionFor(run, task).endpointId);
    if (task.role === "reader") engine.advanceSoon(run.id);
    if (task.role === "endpoint") {
      await engine.dispatch(
        run,
        await tasksAfterAnswer(site.db, run, task.turn, record?.answer?.judged === true),
      );
    }
  } catch (error) {
    site.log.warn({ error, run: run.id }, "could not queue what follows a call; the sweep will");
  }
  return null;
}

/** One job: at most one call to one endpoint. It is safe to run twice. */
export async function makeCall(
  engine: Engine,
  endpointId: string,
  job: CallJob,
  signal: AbortSignal,
): Promise<Next> {
  const { site } = engine;
  const run = await engine.loadRun(job.runId);
  const task = findTask(run.plan, job.taskKey);
  if (task === undefined || (task.role === "judge" && task.judge >= run.judges.length)) return DONE;
  const state = await engine.readState({ run, task });
  if (!isCurrent(run, state)) {
    await loadFrozenRun(site.db, run.id, state);
    return { kind: "retry", at: Date.now() };
  }
  if (!isDue(task, state) || revisionFor(run, task).endpointId !== endpointId) return DONE;
  if (task.role === "endpoint" && !(await engine.persist(() => mayLeave(site.db, run, task.turn))))
    return DONE;

  const startedAt = Date.now();
  if (state.heldUntil !== null && state.heldUntil.getTime() > startedAt)
    return { kind: "held", until: state.heldUntil.getTime() };

  const limit = await limitReached(engine, task, state);
  if (limit !== null) {
    await pauseRunFor(site, run.id, limit, state.pauses);
    engine.advanceSoon(run.id);
    return DONE;
  }
  const fault = await send(engine, run, task, state, signal).catch((error: unknown) => {
    signal.throwIfAborted();
    site.log.error({ error, run: run.id, task: task.key }, "a call failed inside Argusboard");
    return ownFault("internal", "An error in a worker stopped a call.");
  });
  if (fault === null) return DONE;

  const retryAt = await engine.persist(() => recordFault(site, { run, task, state, fault, startedAt }));
  if (retryAt !== null) return { kind: "retry", at: retryAt };
  engine.advanceSoon(run.id);
  return DONE;
}
