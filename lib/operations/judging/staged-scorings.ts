import { sameCell, type Cell } from "@/lib/core/cell";
import { rankChanges } from "@/lib/core/judging/rank-changes";
import type { ScoringRows } from "@/lib/operations/runs/save-scoring";
import { fromJson, type Queryable } from "@/lib/platform/database";
import type { Run } from "@/lib/platform/generated/client";
import type { CellChanges } from "./batch-view";
import type { LoadedGrading } from "./load-grading";
import { regradable } from "./regrade-work";

export interface StagedRun {
  run: Run;
  rows: ScoringRows;
}

/** Null while any run that the regrade should cover lacks its new scoring. */
export async function stagedScorings(
  db: Queryable,
  batchId: string,
  target: LoadedGrading,
): Promise<StagedRun[] | null> {
  const runs = await db.run.findMany({
    where: regradable(target),
    include: { regrades: { where: { batchId } } },
    orderBy: { id: "asc" },
  });
  const staged = runs.flatMap(({ regrades: [member], ...run }) =>
    member?.scoring ? [{ run, rows: fromJson<ScoringRows>(member.scoring) }] : [],
  );
  return staged.length === runs.length ? staged : null;
}

/** How the published runs' scores and places would move, cell by cell. */
export async function cellChanges(
  db: Queryable,
  staged: StagedRun[],
  target: LoadedGrading,
): Promise<CellChanges[]> {
  const saved = await db.cellScore.findMany({
    where: { scoring: { run: { questionSetId: target.questionSetId, review: "published" } } },
    select: {
      mode: true,
      protocol: true,
      score: true,
      gradingId: true,
      scoring: { select: { run: { select: { id: true, name: true, simulated: true, gradingId: true } } } },
    },
    orderBy: { runId: "asc" },
  });
  const rows = saved.flatMap(({ scoring: { run }, gradingId, score, ...names }) => {
    if (gradingId !== run.gradingId) return [];
    const cell = names as Cell;
    const cells = staged.find((each) => each.run.id === run.id)?.rows.cells;
    const after = cells?.find((each) => sameCell(each as Cell, cell))?.score;
    const scores = after === undefined ? { before: null, after: score } : { before: score, after };
    return [{ cell, entry: { run: run.id, name: run.name, simulated: run.simulated, ...scores } }];
  });
  const { modes, protocols } = target.kind;
  return modes
    .flatMap((mode) => protocols.map((protocol) => ({ mode, protocol })))
    .map((cell) => ({
      ...cell,
      entries: rankChanges(rows.filter((row) => sameCell(row.cell, cell)).map(({ entry }) => entry)),
    }))
    .filter(({ entries }) => entries.length > 0);
}
