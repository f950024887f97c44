import { findTask, isVendors, type Party } from "@/lib/core/engine/task";
import type { Actor } from "@/lib/operations/context";
import { isMaintainer, seesContent } from "@/lib/operations/permissions";
import type { Queryable } from "@/lib/platform/database";
import { managesRun, UNFINISHED, type StoredRun } from "./find-run";
import { loadFrozenRun } from "./frozen-run";
import type { RunView, Stuck } from "./run-view";

/** A server's error may quote the request. A vendor reads only their own endpoint's, and only on a public split. */
function shownDetail(
  actor: Actor,
  run: StoredRun,
  fault: { party: Party; detail: string | null },
): string | null {
  const own = isVendors(fault.party) && managesRun(actor, run) && seesContent(actor, run.questionSet.split);
  return own || isMaintainer(actor) ? fault.detail : null;
}

export async function runPauses(db: Queryable, actor: Actor, run: StoredRun): Promise<RunView["pauses"]> {
  const pauses = await db.pause.findMany({ where: { runId: run.id }, orderBy: { id: "asc" } });
  return pauses.map((pause) => ({
    party: pause.party,
    code: pause.code,
    message: pause.message,
    advice: pause.advice,
    detail: shownDetail(actor, run, pause),
    started_at: pause.startedAt.toISOString(),
    ended_at: pause.endedAt?.toISOString() ?? null,
  }));
}

export async function stuckCalls(db: Queryable, actor: Actor, run: StoredRun): Promise<Stuck[]> {
  if (!UNFINISHED.includes(run.status)) return [];
  const setbacks = await db.setback.findMany({
    where: { runId: run.id, givenUp: true },
    orderBy: { at: "asc" },
  });
  const named = setbacks.length > 0 && seesContent(actor, run.questionSet.split);
  const frozen = named ? await loadFrozenRun(db, run.id, { gradingId: run.gradingId }) : null;

  function subIdsOf(taskKey: string): string[] {
    const task = frozen && findTask(frozen.plan, taskKey);
    if (!task || task.role === "reader") return [];
    if (task.role === "retriever") return task.subIds;
    if (task.role === "judge") return [task.subId];
    return task.turn.problem.subquestions
      .filter((_, index) => task.turn.covers.includes(index))
      .map(({ id }) => id);
  }

  return setbacks.map((setback) => ({
    task: setback.taskKey,
    party: setback.party,
    code: setback.kind,
    message: setback.message,
    detail: shownDetail(actor, run, setback),
    tries: setback.tries,
    sub_ids: subIdsOf(setback.taskKey),
  }));
}
