import { contentHash } from "@/lib/core/content-hash";
import { kindOf } from "@/lib/core/kinds";
import { MODES } from "@/lib/core/modes";
import { required } from "@/lib/core/required";
import { scoreRun } from "@/lib/core/scoring/score-run";
import { loadProblems } from "@/lib/operations/benchmarks/load-questions";
import { itemEvidence } from "@/lib/operations/retrieval/item-evidence";
import { toJson, type Queryable } from "@/lib/platform/database";
import type { Prisma } from "@/lib/platform/generated/client";
import { cellCosts } from "./cell-costs";
import { cellsOf, type StoredRun } from "./find-run";
import { gradeItems } from "./graded-items";
import { readProbe } from "./read-probe";

/** Plain JSON, so that a regrade can keep it until its switch. */
export interface ScoringRows {
  boards: Prisma.BoardCreateManyInput[];
  scoring: Prisma.ScoringCreateManyInput;
  cells: Prisma.CellScoreCreateManyInput[];
}

/** Scores a run under `run.grading`. Throws unless every item has a score. */
export async function scoringRows(tx: Queryable, run: StoredRun): Promise<ScoringRows> {
  const { id: runId, gradingId } = run;
  const rows = await tx.item.findMany({ where: { runId }, orderBy: { position: "asc" } });
  const items = await gradeItems(tx, runId, run.grading, rows);
  const evidenceOf = await itemEvidence(tx, run);
  const seed = run.questionSet.hash;
  const { cells, gaps } = scoreRun({
    kind: kindOf(run.questionSet.split.benchmark),
    problems: await loadProblems(tx, run.questionSetId),
    seed,
    cells: cellsOf(run).map((cell) => ({
      ...cell,
      items: items
        .filter(({ mode, protocol }) => mode === cell.mode && protocol === cell.protocol)
        .map((item) => ({
          ...item,
          evidence: evidenceOf(item),
          score: required(item.score, "score"),
          outcome: required(item.outcome, "outcome"),
        })),
    })),
  });

  const costOf = await cellCosts(tx, runId, rows);
  const placed = cells.map(({ ci, detail, ...cell }) => {
    const readerRevisionId = MODES[cell.mode].needs.includes("reader") ? run.readerRevisionId : null;
    const board = {
      gradingId,
      mode: cell.mode,
      promptVersion: run.promptVersion,
      readerRevisionId,
      ...(run.fixedGenerator && { generatorRevisionId: run.revisionId }),
    };
    const boardId = contentHash(board).slice(0, 16);
    return {
      board: { id: boardId, ...board },
      cell: {
        ...cell,
        runId,
        gradingId,
        boardId,
        ciLow: ci?.[0],
        ciHigh: ci?.[1],
        detail: toJson(detail),
        cost: costOf(cell),
      },
    };
  });
  return {
    boards: placed.map(({ board }) => board),
    scoring: { runId, gradingId, seed, gaps: toJson(gaps), probe: (await readProbe(tx, run)) ?? undefined },
    cells: placed.map(({ cell }) => cell),
  };
}

/** In place of any earlier scoring under the same grading. */
export async function writeScoring(tx: Queryable, { boards, scoring, cells }: ScoringRows): Promise<void> {
  await tx.board.createMany({ data: boards, skipDuplicates: true });
  await tx.scoring.deleteMany({ where: { runId: scoring.runId, gradingId: scoring.gradingId } });
  await tx.scoring.create({ data: scoring });
  await tx.cellScore.createMany({ data: cells });
}

export async function saveScoring(tx: Queryable, run: StoredRun): Promise<void> {
  await writeScoring(tx, await scoringRows(tx, run));
}
