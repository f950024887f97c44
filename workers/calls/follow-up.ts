import { hasInputs, isHeldBack, openWork } from "@/lib/core/engine/open-work";
import type { Plan, Turn } from "@/lib/core/engine/plan";
import { answerTask, verdictTasks, type Task } from "@/lib/core/engine/task";
import { readingKeysOf } from "@/lib/core/engine/turn-prompt";
import type { FrozenRun } from "@/lib/operations/runs/frozen-run";
import { loadSaved } from "@/lib/operations/runs/load-saved";
import type { Queryable } from "@/lib/platform/database";

/** Read after this turn's own commit: of two turns that finish together, at least one sees the other. */
async function withInputs(db: Queryable, run: FrozenRun, turns: Turn[]): Promise<Turn[]> {
  if (turns.length === 0) return [];
  const answers = await db.answer.findMany({
    where: { runId: run.id, turnKey: { in: turns.flatMap(({ after }) => [...after].map(({ key }) => key)) } },
    select: { turnKey: true, judged: true },
  });
  const keys = turns.flatMap(readingKeysOf);
  const readings =
    run.reader && keys.length > 0
      ? await db.reading.findMany({
          where: { readerRevisionId: run.reader.id, key: { in: keys } },
          select: { key: true },
        })
      : [];
  const saved = {
    answers: new Map(answers.map((answer) => [answer.turnKey, answer])),
    readings: new Set(readings.map(({ key }) => key)),
  };
  return turns.filter((turn) => hasInputs(turn, saved));
}

/**
 * The tasks that a newly saved answer makes ready. This is only a short cut: `advanceRun` finds the
 * same ones later, and it alone lets a guarded run's first correct results leave.
 */
export async function tasksAfterAnswer(
  db: Queryable,
  run: FrozenRun,
  turn: Turn,
  judged: boolean,
): Promise<Task[]> {
  const next = [...turn.before].filter((later) => isHeldBack(run.plan, turn) || !isHeldBack(run.plan, later));
  const needsOnlyThis = (later: Turn): boolean =>
    later.after.size === 1 && later.pieces.every(({ type }) => type !== "reading");
  const ready = [
    ...next.filter(needsOnlyThis),
    ...(await withInputs(
      db,
      run,
      next.filter((later) => !needsOnlyThis(later)),
    )),
  ];
  return [...ready.map(answerTask), ...(judged ? verdictTasks(turn, run.judges.length) : [])];
}

/** Those whose turns without a correct result are all answered. No answer is ever taken back. */
const released = new WeakSet<Plan>();

/** A correct result's job may have been queued while its split was public, so the order is checked again at its call. */
export async function mayLeave(db: Queryable, run: FrozenRun, turn: Turn): Promise<boolean> {
  const { plan } = run;
  if (!isHeldBack(plan, turn)) return true;
  if (!released.has(plan)) {
    const { unanswered } = openWork(plan, run.judges.length, await loadSaved(db, run));
    if (!unanswered.every((other) => isHeldBack(plan, other))) return false;
    released.add(plan);
  }
  return (await withInputs(db, run, [turn])).length > 0;
}
