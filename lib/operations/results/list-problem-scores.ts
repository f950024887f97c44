import { z } from "zod";
import { sameCell, type Cell } from "@/lib/core/cell";
import { required } from "@/lib/core/required";
import { marksByProblem } from "@/lib/core/scoring/by-problem";
import { loadProblems } from "@/lib/operations/benchmarks/load-questions";
import type { Context } from "@/lib/operations/context";
import { cellsOf } from "@/lib/operations/runs/find-run";
import { runSummary } from "@/lib/operations/runs/run-summary";
import { cellFields, runSummarySchema } from "@/lib/operations/runs/run-view";
import { findOpenRun } from "./find-open-run";

export const problemScoresSchema = z.object({
  run: runSummarySchema,
  cells: z.array(z.object(cellFields)),
  problems: z.array(
    z.object({
      id: z.string(),
      marks: z.number(),
      points: z.array(z.number().nullable()).describe("For each of `cells`; null until the run is scored"),
    }),
  ),
});
export type ProblemScores = z.infer<typeof problemScoresSchema>;

export async function listProblemScores(ctx: Context, id: string): Promise<ProblemScores> {
  const run = await findOpenRun(ctx, id);
  const problems = await loadProblems(ctx.db, run.questionSetId);
  const marks = marksByProblem(problems);
  const cells = cellsOf(run);
  const stored = await ctx.db.cellScore.findMany({
    where: { runId: id, gradingId: run.gradingId },
    select: { mode: true, protocol: true, byProblem: true },
  });
  const columns = cells.map((cell) => stored.find((row) => sameCell(row as Cell, cell))?.byProblem);
  return {
    run: runSummary(run),
    cells,
    problems: problems.map((problem, at) => ({
      id: problem.id,
      marks: required(marks[at], "marks"),
      points: columns.map((column) => column?.[at] ?? null),
    })),
  };
}
