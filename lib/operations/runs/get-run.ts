import { isVendors } from "@/lib/core/engine/task";
import type { Context } from "@/lib/operations/context";
import { wireFormatOf } from "@/lib/operations/endpoints/model-target";
import { belongsTo } from "@/lib/operations/permissions";
import { retrieverView } from "@/lib/operations/retrieval/retriever-view";
import { anyWorkerAlive } from "@/lib/operations/status/heartbeat";
import type { Queryable } from "@/lib/platform/database";
import { ACTIVE, findRun, managesRun, seesScores, type StoredRun } from "./find-run";
import { runPauses, stuckCalls } from "./run-faults";
import { runProgress } from "./run-progress";
import { missingOracleResults, runScores } from "./run-scores";
import { runSummary } from "./run-summary";
import { runUsage } from "./run-usage";
import type { RunView } from "./run-view";

async function retractedAt(db: Queryable, { id, review }: StoredRun): Promise<string | null> {
  if (review !== "retracted") return null;
  const event = await db.auditEvent.findFirst({
    where: { subjectId: id, action: "run.retract" },
    orderBy: { id: "desc" },
  });
  return event?.at.toISOString() ?? null;
}

export async function getRun({ db, actor }: Context, id: string): Promise<RunView> {
  const run = await findRun(db, actor, id);
  const manages = managesRun(actor, run);
  const pauses = await runPauses(db, actor, run);
  const lastPause = pauses.at(-1);
  const usage = await runUsage(db, id);
  // How much a judge writes hints at what it found, so its usage waits for publication as the scores do.
  const seesAllUsage = seesScores(actor, run);

  return {
    ...runSummary(run),
    fixed_generator: run.fixedGenerator,
    retriever: await retrieverView(db, actor, run),
    endpoint: manages && !run.fixedGenerator ? run.revision.endpointId : null,
    own: belongsTo(actor, run.organizationId),
    exposed_problems: run.exposedProblems,
    retracted_at: await retractedAt(db, run),
    settings: {
      api: wireFormatOf(run.revision),
      model: run.revision.model,
      revision: run.revision.number,
      max_output_tokens: run.revision.maxOutputTokens,
      temperature: run.revision.temperature,
      questions_version: run.questionSet.version,
      prompt_version: run.promptVersion,
      grading: run.gradingId,
    },
    pause_reason: run.status === "paused" && lastPause ? `${lastPause.message} ${lastPause.advice}` : null,
    waiting_for_worker: ACTIVE.includes(run.status) && !(await anyWorkerAlive(db)),
    pauses,
    stuck: await stuckCalls(db, actor, run),
    retries: usage.reduce((sum, { faults }) => sum + faults, 0),
    deadline_at: run.deadlineAt?.toISOString() ?? null,
    committed_at: run.committedAt?.toISOString() ?? null,
    spending_cap: manages ? run.spendingCap : null,
    progress: await runProgress(db, run, lastPause?.ended_at ? new Date(lastPause.ended_at) : run.startedAt),
    usage: usage.filter(({ role }) => seesAllUsage || isVendors(role)),
    ...(await runScores(db, actor, run)),
    missing_oracle_results: await missingOracleResults(db, run),
  };
}
