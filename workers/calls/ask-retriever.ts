import type { RetrievalTask } from "@/lib/core/engine/task";
import { required } from "@/lib/core/required";
import { toRanking } from "@/lib/core/retrieval/ranking";
import type { CallEnding } from "@/lib/models/call-result";
import { callRetriever } from "@/lib/models/call-retriever";
import { endpointTarget, UNREADABLE_KEY } from "@/lib/operations/endpoints/model-target";
import { loadDocumentKinds } from "@/lib/operations/retrieval/load-corpus";
import { recordExposure } from "@/lib/operations/runs/exposure";
import { revisionFor, type FrozenRun } from "@/lib/operations/runs/frozen-run";
import type { Engine } from "@/workers/engine";
import { callRow } from "./call-row";
import type { CallState } from "./call-state";
import { ownFault, type Asked } from "./exchange";

/** Sends one query, and gives what there is to save. */
export async function askRetriever(
  { site, persist }: Engine,
  run: FrozenRun,
  task: RetrievalTask,
  state: CallState,
  signal: AbortSignal,
): Promise<Asked> {
  const revision = revisionFor(run, task);
  const target = endpointTarget(site.secrets, revision, state);
  if (target === null) return { fault: ownFault("unauthorized", UNREADABLE_KEY) };
  const { questionSetId, benchmark, corpus } = required(run.corpus, "corpus");
  const kinds = await persist(() => loadDocumentKinds(site.db, questionSetId));
  for (const id of run.visibility === "private" ? task.subIds : []) {
    await persist(() => recordExposure(site.db, run, id, "private_question", revision));
  }

  const reply = await callRetriever(site.outbound, target, { query: task.query, benchmark, corpus }, signal);
  const fault = reply.ok ? null : reply.fault;
  const ending: CallEnding = reply.ok ? { ok: true, outcome: "answered", text: "" } : reply;
  const result = { ...reply, ...ending, usage: null, reportedModel: null };
  const call = callRow(run, task, state, { prompt: { system: null, messages: [] }, result, fault });
  const ranking = reply.ok && { runId: run.id, forfeited: false, ...toRanking(reply.ids, kinds) };
  return {
    record: { call, rankings: ranking ? task.subIds.map((subId) => ({ ...ranking, subId })) : [] },
    fault,
  };
}
