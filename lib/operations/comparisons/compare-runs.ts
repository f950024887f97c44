import { z } from "zod";
import { ArgusError, invalidField, notFound } from "@/lib/core/argus-error";
import { fitsCell, sameCell, type Cell } from "@/lib/core/cell";
import { kindOf } from "@/lib/core/kinds";
import { excludesZero, intervalSchema } from "@/lib/core/statistics/interval";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { loadTagNames } from "@/lib/operations/problems/load-tags";
import { groupSizeFields, tagFields } from "@/lib/operations/results/analysis-view";
import { cellsOf, findRun, seesScores, type StoredRun } from "@/lib/operations/runs/find-run";
import { intervalOf, runSummary } from "@/lib/operations/runs/run-summary";
import { cellFields, runSummarySchema } from "@/lib/operations/runs/run-view";
import type { CellScore } from "@/lib/platform/generated/client";
import { awaitMeasures } from "./await-measures";

export const comparisonQuerySchema = z.object({
  a: z.string(),
  b: z.string(),
  mode: cellFields.mode.optional().describe("By default, the first that both have"),
  protocol: cellFields.protocol.optional(),
});

const differenceFields = {
  difference: z.number().describe("a − b, in points of 100"),
  ci: intervalSchema.nullable(),
  significant: z.boolean().describe("The interval excludes 0"),
};
const sideSchema = z.object({ run: runSummarySchema, score: z.number(), ci: intervalSchema.nullable() });
const tagSchema = z.object({
  ...tagFields,
  ...groupSizeFields,
  a: z.number(),
  b: z.number(),
  ...differenceFields,
});

export const comparisonSchema = z.object({
  ...differenceFields,
  simulated: z.boolean(),
  ...cellFields,
  problems: z.int(),
  a: sideSchema,
  b: sideSchema,
  cells: z.array(z.object(cellFields)).describe("All in which the two can be compared"),
  by_tag: z.array(tagSchema).nullable().describe("Null while workers work them out"),
});
export type Comparison = z.infer<typeof comparisonSchema>;

interface Side {
  run: StoredRun;
  scores: CellScore[];
}

async function loadSide({ db, actor }: Context, field: "a" | "b", id: string): Promise<Side> {
  const run = await findRun(db, actor, id);
  if (!seesScores(actor, run)) throw notFound("published run");
  if (run.status !== "completed") throw new ArgusError("conflict", `Run ${field} is not complete.`);
  const scores = await db.cellScore.findMany({
    where: { runId: id },
    orderBy: { scoring: { createdAt: "desc" } },
  });
  return { run, scores };
}

/** Their scores on the latest board that both are on: one may have been regraded since, and the other not. */
function pairIn(cell: Cell, a: Side, b: Side): [CellScore, CellScore] | undefined {
  const inCell = ({ scores }: Side): CellScore[] => scores.filter((score) => sameCell(score as Cell, cell));
  const pairs = inCell(a).flatMap((first) =>
    inCell(b).flatMap((second): [CellScore, CellScore][] =>
      first.boardId === second.boardId ? [[first, second]] : [],
    ),
  );
  return pairs.find(([first]) => first.gradingId === a.run.gradingId) ?? pairs[0];
}

/** `needsTopics` is for a file, which has no way to say that they are still to come. */
export async function compareRuns(ctx: Context, input: unknown, needsTopics = false): Promise<Comparison> {
  const query = parseInput(comparisonQuerySchema, input);
  const [a, b] = [await loadSide(ctx, "a", query.a), await loadSide(ctx, "b", query.b)];
  const asked = (cell: Cell): boolean => fitsCell(cell, query);
  for (const [field, { run }] of Object.entries({ a, b })) {
    if (!cellsOf(run).some(asked))
      throw invalidField(field, `has no score in ${[query.mode, query.protocol].filter(Boolean).join(", ")}`);
  }
  const { benchmark } = a.run.questionSet.split;
  const cells = cellsOf(a.run).filter((cell) => pairIn(cell, a, b));
  const candidates = cells.filter(asked);
  const cell = candidates.find(({ protocol }) => protocol === kindOf(benchmark).headline) ?? candidates[0];
  const pair = cell && pairIn(cell, a, b);
  if (!cell || !pair) throw invalidField("b", "has no cell on the same questions and grading as a");

  const scored = { questionSet: a.run.questionSet, a: pair[0], b: pair[1] };
  const { difference, ci, byTag } = await awaitMeasures(ctx, scored, needsTopics);
  const nameOf = await loadTagNames(ctx.db, benchmark.id);
  const sideOf = ({ run }: Side, score: CellScore): Comparison["a"] => ({
    run: runSummary(run),
    score: score.score,
    ci: intervalOf(score),
  });
  return {
    difference,
    ci,
    significant: excludesZero(ci),
    simulated: a.run.simulated || b.run.simulated,
    ...cell,
    problems: a.run.questionSet.problemCount,
    a: sideOf(a, pair[0]),
    b: sideOf(b, pair[1]),
    cells,
    by_tag:
      byTag && byTag.map((tag) => ({ ...tag, name: nameOf(tag.tag), significant: excludesZero(tag.ci) })),
  };
}
