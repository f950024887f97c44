import { setImmediate as breathe } from "node:timers/promises";
import { breakdown, type Breakdown } from "@/lib/core/scoring/breakdown";
import { loadProblems } from "@/lib/operations/benchmarks/load-questions";
import type { Site } from "@/lib/operations/context";
import { toJson } from "@/lib/platform/database";
import { runBasis } from "./basis";
import { updateGrouping } from "./update-grouping";

export type CellBreakdown = Breakdown & { mode: string; protocol: string };

/** For workers. The basis is read before the scores, so a change made meanwhile leaves the diagnosis outdated. */
export async function diagnoseRun({ db }: Site, runId: string): Promise<void> {
  const basis = await runBasis(db, runId);
  if (basis === null || (await db.diagnosis.count({ where: { runId, basis: basis.whole } })) > 0) return;
  const { gradingId, questionSet } = await db.run.findUniqueOrThrow({
    where: { id: runId },
    select: { gradingId: true, questionSet: true },
  });
  const grouping = await updateGrouping(db, questionSet.id);
  if (grouping.basis !== basis.split) return;

  const problems = await loadProblems(db, questionSet.id);
  const cells: CellBreakdown[] = [];
  for (const { mode, protocol, byItem } of await db.cellScore.findMany({ where: { runId, gradingId } })) {
    cells.push({
      mode,
      protocol,
      ...breakdown({ problems, groups: grouping.groups, seed: questionSet.hash, byItem }),
    });
    await breathe();
  }
  const fields = { basis: basis.whole, cells: toJson(cells) };
  await db.diagnosis.upsert({ where: { runId }, create: { runId, ...fields }, update: fields });
}
