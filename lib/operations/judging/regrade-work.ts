import { openWork } from "@/lib/core/engine/open-work";
import type { VerdictTask } from "@/lib/core/engine/task";
import { loadFrozenRun } from "@/lib/operations/runs/frozen-run";
import { loadSaved } from "@/lib/operations/runs/load-saved";
import type { Queryable } from "@/lib/platform/database";
import type { Prisma, Run } from "@/lib/platform/generated/client";
import { formerPlaces, unchangedSubIds } from "./carry-over";
import { loadGrading, type LoadedGrading } from "./load-grading";

/** The runs on a grading's questions that are, or may come to be, on a board, and are graded otherwise. */
export function gradedOtherwise(target: Pick<LoadedGrading, "id" | "questionSetId">): Prisma.RunWhereInput {
  return {
    questionSetId: target.questionSetId,
    gradingId: { not: target.id },
    review: { in: ["pending", "published"] },
    status: { notIn: ["cancelled", "awaiting_admission"] },
  };
}

/** Those that a regrade judges anew. The unfinished ones change their grading at the switch. */
export function regradable(target: Pick<LoadedGrading, "id" | "questionSetId">): Prisma.RunWhereInput {
  return { ...gradedOtherwise(target), status: "completed" };
}

/** The calls that a completed run needs under another grading, and the verdicts that it can keep. */
export async function regradeWork(
  db: Queryable,
  run: Pick<Run, "id" | "gradingId">,
  target: LoadedGrading,
): Promise<{ tasks: VerdictTask[]; kept: number }> {
  const frozen = await loadFrozenRun(db, run.id, { gradingId: run.gradingId });
  const from = await loadGrading(db, run.gradingId);
  const [unchanged, places] = [new Set(unchangedSubIds(from, target)), formerPlaces(from, target)];
  const former = await db.verdict.findMany({
    where: { runId: run.id, gradingId: from.id, judge: { in: places } },
    select: { turnKey: true, subId: true, judge: true },
  });
  const given = new Set(former.map(({ turnKey, subId, judge }) => `${judge} ${turnKey}${subId}`));
  const saved = await loadSaved(db, { ...frozen, gradingId: target.id });

  const open = openWork(frozen.plan, target.judges.length, saved).ready.filter(
    (task) => task.role === "judge",
  );
  const tasks = open.filter(
    ({ turn, subId, judge }) => !(unchanged.has(subId) && given.has(`${places[judge]} ${turn.key}${subId}`)),
  );
  return { tasks, kept: open.length - tasks.length };
}
