import { z } from "zod";
import { ArgusError, invalidField } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { findCurrentSplit } from "./find-benchmark";
import { loadProblems } from "./load-questions";
import { lockBenchmark } from "./lock-benchmark";

export const writtenResultSchema = z.strictObject({
  sub_id: z.string(),
  text: z
    .string()
    .trim()
    .min(1, "must not be empty")
    .max(20_000, "must be at most 20,000 characters long")
    .nullable()
    .describe("Null goes back to what the answer key gives"),
  questions_version: z.int().optional().describe("Refuses the change if an import has replaced this version"),
});

/** Runs that have started keep the results that they froze. */
export async function writeOracleResult(
  ctx: Context,
  slug: string,
  split: string,
  input: unknown,
): Promise<z.infer<typeof writtenResultSchema>> {
  requireMaintainer(ctx.actor);
  return ctx.db.$transaction(async (tx) => {
    await lockBenchmark(tx, slug);
    const { benchmarkId, questionSet } = await findCurrentSplit(tx, slug, split);
    const { id: questionSetId, version } = questionSet;
    const { sub_id: subId, text, questions_version = version } = parseInput(writtenResultSchema, input);
    if (questions_version !== version)
      throw new ArgusError(
        "conflict",
        "The questions have been imported again. Read them afresh, then save.",
      );
    const problems = await loadProblems(tx, questionSetId);
    const problem = problems.find(({ subquestions }) => subquestions.some(({ id }) => id === subId));
    if (problem === undefined) throw invalidField("sub_id", "is not a subquestion of this split");
    if (problem.subquestions.at(-1)?.id === subId)
      throw invalidField("sub_id", "is the last of its problem, so its result is never sent");

    await tx.writtenOracleResult.deleteMany({ where: { questionSetId, subId } });
    if (text !== null) await tx.writtenOracleResult.create({ data: { questionSetId, subId, text } });
    const verb = text === null ? "erase" : "write";
    await audit(tx, ctx.actor, `benchmark.${verb}_oracle_result`, benchmarkId, { split, sub_id: subId });
    return { sub_id: subId, text, questions_version };
  });
}
