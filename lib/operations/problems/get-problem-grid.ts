import { z } from "zod";
import { crossCells, fitsCell } from "@/lib/core/cell";
import { kindOf } from "@/lib/core/kinds";
import { sumMarks } from "@/lib/core/marks";
import { required } from "@/lib/core/required";
import { marksByProblem } from "@/lib/core/scoring/by-problem";
import { loadProblems } from "@/lib/operations/benchmarks/load-questions";
import { getLeaderboard } from "@/lib/operations/boards/get-leaderboard";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { cellFields } from "@/lib/operations/runs/run-view";
import { findOpenSplit } from "./find-open-split";
import { splitFields } from "./problem-view";

export const gridQuerySchema = z.object({
  split: z.string().optional(),
  mode: cellFields.mode.optional(),
  protocol: cellFields.protocol.optional(),
  board: z.string().optional().describe("By default, the board that the leaderboard shows"),
  sort: z.enum(["split", "hardest"]).optional().describe("The order of the problems"),
});

export const problemGridSchema = z.object({
  ...splitFields,
  ...cellFields,
  cells: z.array(z.object(cellFields)).describe("All in which the split has entries"),
  problems: z.array(z.object({ id: z.string(), marks: z.number(), mean_points: z.number().nullable() })),
  entries: z.array(
    z.object({
      run: z.string(),
      name: z.string(),
      organization: z.string(),
      simulated: z.boolean(),
      score: z.number(),
      regraded: z.boolean().describe("Its transcripts now show another grading than this board's"),
      points: z.array(z.number()).describe("For each of `problems`"),
    }),
  ),
});
export type ProblemGrid = z.infer<typeof problemGridSchema>;

/** A board's entries, problem by problem. */
export async function getProblemGrid(ctx: Context, slug: string, input: unknown): Promise<ProblemGrid> {
  const { db } = ctx;
  const { sort, ...query } = parseInput(gridQuerySchema, input);
  const { heading, questionSet: current } = await findOpenSplit(ctx, slug, query.split);
  const leaderboard = await getLeaderboard(ctx, slug, { ...query, split: heading.split });
  const { mode, protocol } = leaderboard;
  const scores = await db.cellScore.findMany({
    where: {
      boardId: leaderboard.board?.id ?? "",
      protocol,
      runId: { in: leaderboard.entries.map(({ run }) => run) },
    },
    select: {
      runId: true,
      gradingId: true,
      byProblem: true,
      scoring: { select: { run: { select: { gradingId: true, questionSet: true } } } },
    },
  });
  const filled = await db.cellScore.groupBy({
    by: ["mode", "protocol"],
    where: { scoring: { run: { review: "published", questionSet: { splitId: current.splitId } } } },
  });

  const questionSet = scores[0]?.scoring.run.questionSet ?? current;
  const problems = await loadProblems(db, questionSet.id);
  const columns = marksByProblem(problems).map((marks, at) => {
    const total = sumMarks(scores.map(({ byProblem }) => required(byProblem[at], "points")));
    const mean = scores.length === 0 ? null : total / scores.length;
    return {
      at,
      id: required(problems[at], "problem").id,
      marks,
      mean,
      share: marks > 0 ? total / marks : 0,
    };
  });
  if (sort === "hardest") columns.sort((a, b) => a.share - b.share);

  const { modes, protocols } = kindOf(leaderboard);
  const shown = [...filled, { mode, protocol }];
  return {
    ...heading,
    version: questionSet.version,
    mode,
    protocol,
    cells: crossCells(modes, protocols).filter((cell) => shown.some((each) => fitsCell(cell, each))),
    problems: columns.map(({ id, marks, mean }) => ({ id, marks, mean_points: mean })),
    entries: leaderboard.entries.flatMap(({ run, name, organization, simulated, score }) =>
      scores
        .filter(({ runId }) => runId === run)
        .map(({ gradingId, byProblem, scoring }) => ({
          ...{ run, name, organization, simulated, score },
          regraded: gradingId !== scoring.run.gradingId,
          points: columns.map(({ at }) => required(byProblem[at], "points")),
        })),
    ),
  };
}
