import { sameCell } from "@/lib/core/cell";
import { marksByProblem } from "@/lib/core/scoring/by-problem";
import { meanDiscloses } from "@/lib/core/scoring/disclosure-guard";
import { discreetGaps, type Gap } from "@/lib/core/scoring/gaps";
import { MIN_PROBLEMS } from "@/lib/core/statistics/interval";
import { contestsOf } from "@/lib/core/suites/contest";
import type { ProbeCounts } from "@/lib/core/suites/probe";
import { loadProblems } from "@/lib/operations/benchmarks/load-questions";
import type { Actor } from "@/lib/operations/context";
import { seesContent } from "@/lib/operations/permissions";
import { fromJson, type Queryable } from "@/lib/platform/database";
import { cellsOf, seesScores, type StoredRun } from "./find-run";
import { cellView } from "./run-summary";
import type { RunView } from "./run-view";

/** Empty until the run is complete and the actor may see its scores. */
export async function runScores(
  db: Queryable,
  actor: Actor,
  run: StoredRun,
): Promise<Pick<RunView, "cells" | "gaps" | "probe">> {
  if (run.status !== "completed" || !seesScores(actor, run)) return { cells: [], gaps: [] };
  const scoring = await db.scoring.findUniqueOrThrow({
    where: { runId_gradingId: { runId: run.id, gradingId: run.gradingId } },
    include: { cells: { omit: { byProblem: true, byItem: true } } },
  });
  // Beside a suite's contest totals, the mean is one more equation in the problems of its smallest contest.
  const hidesMean =
    !seesContent(actor, run.questionSet.split) &&
    (contestsOf(run.questionSet).length > 0 ||
      meanDiscloses(marksByProblem(await loadProblems(db, run.questionSetId))));
  const cells = scoring.cells.map((cell) => ({
    ...cellView(cell, run),
    ...(hidesMean && { problem_mean: null }),
  }));
  const gaps = fromJson<Gap[]>(scoring.gaps);
  const probe = fromJson<ProbeCounts | null>(scoring.probe ?? null);
  // A vendor knows what its model replied, so counts over a few items would tell it their answers.
  const showsProbe =
    probe !== null && (seesContent(actor, run.questionSet.split) || probe.items >= MIN_PROBLEMS);
  return {
    cells: cellsOf(run).flatMap((cell) => cells.filter((scored) => sameCell(scored, cell))),
    gaps: seesContent(actor, run.questionSet.split) ? gaps : discreetGaps(gaps),
    ...(showsProbe && { probe }),
  };
}

export async function missingOracleResults(db: Queryable, run: StoredRun): Promise<number> {
  if (run.oracleSetHash === null) return 0;
  const { missing } = await db.oracleSet.findUniqueOrThrow({
    where: { hash: run.oracleSetHash },
    select: { missing: true },
  });
  return missing;
}
