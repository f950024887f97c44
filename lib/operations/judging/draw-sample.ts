import { z } from "zod";
import { ArgusError } from "@/lib/core/argus-error";
import { required } from "@/lib/core/required";
import { audit } from "@/lib/operations/audit";
import { findBenchmark } from "@/lib/operations/benchmarks/find-benchmark";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { calibrationView, type CalibrationView } from "./calibration-view";
import { findGrading } from "./find-grading";
import { judgesScore } from "./judges-score";
import { subquestionOf } from "./load-grading";

export const sampleRequestSchema = z.strictObject({
  split: z.string(),
  size: z.int().min(1).max(1000).default(50),
});

/** A simple random sample of the answers that a split's current judges have marked, for a person to grade blind. */
export async function drawSample(ctx: Context, slug: string, input: unknown): Promise<CalibrationView> {
  requireMaintainer(ctx.actor);
  const { split, size } = parseInput(sampleRequestSchema, input);
  return ctx.db.$transaction(async (tx) => {
    const grading = await findGrading(tx, slug, split);
    const marked = [...grading.subquestions].flatMap(([subId, { subquestion }]) =>
      subquestion.fullMark > 0 ? [subId] : [],
    );
    const drawn = await tx.$queryRaw<{ runId: string; turnKey: string; subId: string; scores: number[] }[]>`
      SELECT "runId", "turnKey", "subId", array_agg(score) AS scores FROM "Verdict" v JOIN "Run" r ON r.id = v."runId"
      WHERE v."gradingId" = ${grading.id} AND r.status = 'completed' AND "subId" = ANY(${marked}::text[])
      GROUP BY 1, 2, 3 HAVING count(*) = ${grading.judges.length} ORDER BY random() LIMIT ${size}`;
    if (drawn.length === 0)
      throw new ArgusError("conflict", "The split's current judges have marked no completed run yet.");

    // Answers to one subquestion come together, so that its rubric is read once.
    const rows = drawn
      .sort((a, b) => marked.indexOf(a.subId) - marked.indexOf(b.subId))
      .map(({ runId, turnKey, subId, scores }, position) => ({
        position,
        item: subId,
        group: runId,
        turnKey,
        maxScore: subquestionOf(grading, subId).subquestion.fullMark,
        judgeScore: required(
          judgesScore(
            grading,
            scores.map((score) => ({ score })),
          ),
          "score",
        ),
      }));
    const calibration = await tx.calibration.create({
      data: {
        benchmarkId: (await findBenchmark(tx, slug)).id,
        judgeRevisionIds: grading.judgeRevisionIds,
        promptVersion: grading.promptVersion,
        gradingId: grading.id,
        rows: { createMany: { data: rows } },
      },
      include: { rows: true },
    });
    await audit(tx, ctx.actor, "calibration.draw", calibration.id, {
      benchmark: slug,
      split,
      answers: rows.length,
    });
    return calibrationView(calibration);
  });
}
