import { z } from "zod";
import { ArgusError, invalidField } from "@/lib/core/argus-error";
import { makeControls, type Markable } from "@/lib/core/judging/controls";
import { JUDGE_PROMPT_VERSION } from "@/lib/core/judging/judge-prompt";
import { oracleResult } from "@/lib/core/oracle-result";
import { workedAnswer } from "@/lib/core/suites/worked-answer";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import type { Queryable } from "@/lib/platform/database";
import type { BatchView } from "./batch-view";
import { changeBatch } from "./change-batch";
import { findGrading } from "./find-grading";
import { OPEN } from "./get-batch";
import type { LoadedGrading } from "./load-grading";

export const controlsRequestSchema = z.strictObject({
  split: z.string(),
  grading: z.string().optional().describe("By default, the one that the split's new runs get"),
  sample: z.int().min(1).max(500).default(20).describe("Subquestions; each gets up to six controls"),
});

async function markables(db: Queryable, { questionSetId, subquestions }: LoadedGrading): Promise<Markable[]> {
  const rows = await db.writtenOracleResult.findMany({ where: { questionSetId } });
  const written = new Map(rows.map(({ subId, text }) => [subId, text]));
  return [...subquestions.values()]
    .filter(({ subquestion }) => subquestion.fullMark > 0 && subquestion.answerForm === undefined)
    .map((placed) => {
      const { text, doubt } = oracleResult(placed.key);
      // A suite's criteria pay for working, which its official answer lacks.
      if (placed.key.maxima) return { ...placed, reference: workedAnswer(placed.key) };
      return {
        ...placed,
        reference:
          written.get(placed.subquestion.id) ?? placed.key.gold?.answer ?? (doubt === null ? text : null),
      };
    });
}

/** Has answers of known worth judged. The sample follows from the questions, so that judges can be compared on it. */
export function startControls(ctx: Context, slug: string, input: unknown): Promise<BatchView> {
  return changeBatch(ctx, async (tx) => {
    const request = parseInput(controlsRequestSchema, input);
    await tx.$executeRaw`SELECT 1 FROM "Benchmark" WHERE slug = ${slug} FOR NO KEY UPDATE`;
    const grading = await findGrading(tx, slug, request.split, request.grading);
    if (grading.promptVersion !== JUDGE_PROMPT_VERSION)
      throw invalidField("grading", "has a judge prompt that this version of Argusboard does not have");
    if (
      (await tx.batch.count({ where: { kind: "controls", gradingId: grading.id, status: { in: OPEN } } })) > 0
    )
      throw new ArgusError("conflict", "Controls are already being judged on this split.");
    const { hash } = await tx.questionSet.findUniqueOrThrow({
      where: { id: grading.questionSetId },
      select: { hash: true },
    });
    const controls = makeControls(await markables(tx, grading), request.sample, hash);
    if (controls.length === 0) throw invalidField("split", "has nothing that a judge marks");

    const { id } = await tx.batch.create({ data: { kind: "controls", gradingId: grading.id } });
    const tasks = controls.flatMap((control, at) =>
      grading.judges.map((_, judge) => ({
        batchId: id,
        key: `${String(at).padStart(4, "0")}-${judge}`,
        judge,
        turnKeys: [],
        ...control,
      })),
    );
    await tx.batchTask.createMany({ data: tasks });
    await audit(tx, ctx.actor, "controls.start", id, {
      benchmark: slug,
      split: request.split,
      calls: tasks.length,
    });
    return id;
  });
}
