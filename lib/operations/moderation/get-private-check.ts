import { z } from "zod";
import { sameCell } from "@/lib/core/cell";
import { independentDifference } from "@/lib/core/statistics/independent-difference";
import { intervalSchema } from "@/lib/core/statistics/interval";
import type { Context } from "@/lib/operations/context";
import { requireMaintainer, requireSignedIn } from "@/lib/operations/permissions";
import { findRun, type StoredRun } from "@/lib/operations/runs/find-run";
import { getRun } from "@/lib/operations/runs/get-run";
import { cellFields, runViewSchema } from "@/lib/operations/runs/run-view";
import { planChecks } from "./plan-checks";

const estimateSchema = z.object({ score: z.number(), ci: intervalSchema.nullable() });

export const privateCheckSchema = z.object({
  splits: z.array(z.string()).describe("The private splits that a check could run on now"),
  obstacle: z.string().nullable().describe("Why no check can be started"),
  check: runViewSchema.nullable(),
  graded_alike: z.boolean().describe("Both runs had the same judges, reader and prompts"),
  cells: z.array(
    z.object({
      ...cellFields,
      entry: estimateSchema,
      check: estimateSchema,
      difference: z.number().describe("The private score less the entry's"),
      ci: intervalSchema.nullable(),
    }),
  ),
});
export type PrivateCheck = z.infer<typeof privateCheckSchema>;

export const CHECKED_ONCE = "The run has had its one private check.";

function gradedAlike(entry: StoredRun, check: StoredRun): boolean {
  return (
    entry.grading.judgeRevisionIds.join() === check.grading.judgeRevisionIds.join() &&
    entry.grading.promptVersion === check.grading.promptVersion &&
    entry.promptVersion === check.promptVersion &&
    (check.readerRevisionId === null || check.readerRevisionId === entry.readerRevisionId)
  );
}

/** `id` is the entry's. */
export async function getPrivateCheck(ctx: Context, id: string): Promise<PrivateCheck> {
  const { db, actor } = ctx;
  requireSignedIn(actor);
  const run = await findRun(db, actor, id);
  requireMaintainer(actor);
  const found = await db.run.findUnique({ where: { checksRunId: id }, select: { id: true } });
  if (found === null) {
    const plans = await planChecks(db, run);
    const offer =
      "obstacle" in plans
        ? { splits: [], ...plans }
        : { splits: plans.map(({ split }) => split), obstacle: null };
    return { ...offer, check: null, graded_alike: true, cells: [] };
  }

  const entry = await getRun(ctx, id);
  const check = await getRun(ctx, found.id);
  return {
    splits: [],
    obstacle: CHECKED_ONCE,
    check,
    graded_alike: gradedAlike(run, await findRun(db, actor, found.id)),
    cells: check.cells.flatMap(({ mode, protocol, score, ci }) => {
      const own = entry.cells.find((cell) => sameCell(cell, { mode, protocol }));
      if (own === undefined) return [];
      const pair = { entry: { score: own.score, ci: own.ci }, check: { score, ci } };
      return { mode, protocol, ...pair, ...independentDifference(pair.check, pair.entry) };
    }),
  };
}
