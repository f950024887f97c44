import { sameCell, type Cell } from "@/lib/core/cell";
import { required } from "@/lib/core/required";
import { contestsOf } from "@/lib/core/suites/contest";
import type { BoardRanks } from "@/lib/operations/boards/rank-board";
import type { Context } from "@/lib/operations/context";
import { nudge } from "@/lib/operations/nudge";
import { loadTagNames } from "@/lib/operations/problems/load-tags";
import { cellsOf, findRun, type StoredRun } from "@/lib/operations/runs/find-run";
import { missingOracleResults, runScores } from "@/lib/operations/runs/run-scores";
import { runSummary } from "@/lib/operations/runs/run-summary";
import type { CellView } from "@/lib/operations/runs/run-view";
import { fromJson, type Queryable } from "@/lib/platform/database";
import type { Analysis, BreakdownView, PlacedCell } from "./analysis-view";
import { runBasis } from "./basis";
import type { CellBreakdown } from "./diagnose-run";
import { listAttempts } from "./list-attempts";

async function placeCells(db: Queryable, run: StoredRun, cells: CellView[]): Promise<PlacedCell[]> {
  const stored = await db.cellScore.findMany({
    where: { runId: run.id, gradingId: run.gradingId },
    select: { mode: true, protocol: true, cost: true, board: true },
  });
  return cells.map((cell) => {
    const { board, cost } = required(
      stored.find((row) => sameCell(row as Cell, cell)),
      "score of a cell",
    );
    const current = board.rankedEdition === board.edition;
    const ranks = (current && fromJson<BoardRanks>(board.ranks)[cell.protocol]) || {};
    return {
      ...cell,
      cost,
      board: board.id,
      rank: ranks[run.id] ?? null,
      entries: Object.keys(ranks).length,
    };
  });
}

async function readBreakdowns(ctx: Context, run: StoredRun): Promise<BreakdownView[] | null> {
  const basis = await runBasis(ctx.db, run.id);
  const diagnosis = await ctx.db.diagnosis.findFirst({ where: { runId: run.id, basis: basis?.whole ?? "" } });
  if (diagnosis === null) {
    await nudge(ctx, { kind: "diagnose", id: run.id });
    return null;
  }
  const nameOf = await loadTagNames(ctx.db, run.questionSet.split.benchmarkId);
  const stored = fromJson<CellBreakdown[]>(diagnosis.cells);
  return cellsOf(run).flatMap((cell) =>
    stored
      .filter((row) => sameCell(row as Cell, cell))
      .map(({ byTag, byPosition, withheld }) => ({
        ...cell,
        by_tag: byTag.map((group) => ({ ...group, name: nameOf(group.tag) })),
        by_position: byPosition.map(({ andLater, ...group }) => ({ ...group, and_later: andLater })),
        withheld,
      })),
  );
}

/** Where a run loses its marks. It only reads what workers have stored. */
export async function getAnalysis(ctx: Context, id: string): Promise<Analysis> {
  const { db, actor } = ctx;
  const run = await findRun(db, actor, id);
  const { cells, gaps, probe } = await runScores(db, actor, run);
  return {
    run: runSummary(run),
    kind: run.questionSet.split.benchmark.kind,
    contests: contestsOf(run.questionSet),
    probe,
    cells: await placeCells(db, run, cells),
    gaps,
    missing_oracle_results: await missingOracleResults(db, run),
    breakdowns: cells.length === 0 ? [] : await readBreakdowns(ctx, run),
    attempts: await listAttempts(db, actor, run),
  };
}
