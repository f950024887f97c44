import { z } from "zod";
import { agreementOf, agreementSchema } from "@/lib/core/calibration/agreement";
import { JUDGE_PROMPT_VERSION } from "@/lib/core/judging/judge-prompt";
import { audit } from "@/lib/operations/audit";
import { findBenchmark } from "@/lib/operations/benchmarks/find-benchmark";
import type { Context } from "@/lib/operations/context";
import { requireMaintainer } from "@/lib/operations/permissions";
import { readCalibration } from "@/lib/packs/read-calibration";

export const CALIBRATION_LIMIT = 4 * 2 ** 20;

export const uploadedCalibrationSchema = agreementSchema.extend({
  id: z.string(),
  warnings: z.array(z.string()),
});

/** The scores are taken to be those of the judges that the benchmark has now. The file is read only for a maintainer. */
export async function uploadCalibration(
  ctx: Context,
  slug: string,
  readFile: () => Promise<Buffer>,
): Promise<z.infer<typeof uploadedCalibrationSchema>> {
  requireMaintainer(ctx.actor);
  const benchmark = await findBenchmark(ctx.db, slug);
  const { lines, warnings } = readCalibration(await readFile());
  if (benchmark.judgeRevisionIds.length === 0)
    warnings.push("The benchmark has no judge yet, so these figures are on no judge's report card.");

  const id = await ctx.db.$transaction(async (tx) => {
    const { id: calibrationId } = await tx.calibration.create({
      data: {
        benchmarkId: benchmark.id,
        judgeRevisionIds: benchmark.judgeRevisionIds.toSorted(),
        promptVersion: JUDGE_PROMPT_VERSION,
      },
    });
    const rows = JSON.stringify(lines.map((line, position) => ({ calibrationId, position, ...line })));
    await tx.$executeRaw`INSERT INTO "CalibrationRow" SELECT * FROM json_populate_recordset(NULL::"CalibrationRow", ${rows}::json)`;
    await audit(tx, ctx.actor, "calibration.upload", calibrationId, {
      benchmark: slug,
      answers: lines.length,
    });
    return calibrationId;
  });
  return { id, ...agreementOf(lines), warnings };
}
