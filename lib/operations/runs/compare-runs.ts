import { z } from "zod";
import { ArgusError, invalidField, notFound } from "@/lib/core/argus-error";
import { sampleOf } from "@/lib/core/scoring/sample-of";
import { intervalSchema } from "@/lib/core/statistics/interval";
import { pairedDifference } from "@/lib/core/statistics/paired-difference";
import { loadProblems } from "@/lib/operations/benchmarks/load-questions";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { findRun, seesScores } from "./find-run";
import { cellFields } from "./run-view";

export const comparisonQuerySchema = z.object({ a: z.string(), b: z.string(), ...cellFields });

export const comparisonSchema = z.object({
  difference: z.number().describe("a − b, in points of 100"),
  ci: intervalSchema.nullable(),
  simulated: z.boolean(),
});

export async function compareRuns(
  { db, actor }: Context,
  input: unknown,
): Promise<z.infer<typeof comparisonSchema>> {
  const { mode, protocol, ...ids } = parseInput(comparisonQuerySchema, input);

  async function side(field: "a" | "b") {
    const run = await findRun(db, actor, ids[field]);
    if (!seesScores(actor, run)) throw notFound("published run");
    if (run.status !== "completed") throw new ArgusError("conflict", `Run ${field} is not complete.`);
    const cell = await db.cellScore.findFirst({
      where: { runId: run.id, gradingId: run.gradingId, mode, protocol },
    });
    if (cell === null) throw invalidField(field, `has no ${protocol} score in ${mode}`);
    return { run, cell };
  }

  const [a, b] = [await side("a"), await side("b")];
  if (a.cell.boardId !== b.cell.boardId)
    throw invalidField("b", "was not run on the same questions and grading as a");
  const sample = sampleOf(await loadProblems(db, a.run.questionSetId), a.run.questionSet.hash);
  return {
    ...pairedDifference({ ...sample, a: a.cell.byProblem, b: b.cell.byProblem }),
    simulated: a.run.simulated || b.run.simulated,
  };
}
