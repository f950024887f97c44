import { z } from "zod";
import { required } from "@/lib/core/required";
import { RUN_RELATIONS } from "@/lib/operations/runs/find-run";
import type { Queryable } from "@/lib/platform/database";
import type { Prisma } from "@/lib/platform/generated/client";

export const exposureRowSchema = z.object({
  run: z.string(),
  name: z.string(),
  organization: z.string(),
  host: z.string(),
  model: z.string(),
  benchmark: z.string(),
  split: z.string(),
  questions_version: z.int(),
  kind: z.enum(["gold_result", "private_question"]),
  problem_ids: z.array(z.string()),
  first_at: z.iso.datetime(),
  simulated: z.boolean(),
});
export type ExposureRow = z.infer<typeof exposureRowSchema>;

/** The ledger, one row a run, newest first. */
export async function exposureRows(
  db: Queryable,
  where: Prisma.ExposureWhereInput,
  take?: number,
): Promise<ExposureRow[]> {
  const runs = await db.run.findMany({
    where: { exposures: { some: where } },
    include: { ...RUN_RELATIONS, exposures: { where, orderBy: { at: "asc" } } },
    orderBy: { id: "desc" },
    take,
  });
  return runs.map(({ id, name, organization, questionSet, exposures, simulated }) => {
    const { host, model, kind, at } = required(exposures[0], "exposure");
    return {
      run: id,
      name,
      organization: organization.name,
      host,
      model,
      benchmark: questionSet.split.benchmark.slug,
      split: questionSet.split.name,
      questions_version: questionSet.version,
      kind,
      problem_ids: exposures.map(({ problemId }) => problemId).sort(),
      first_at: at.toISOString(),
      simulated,
    };
  });
}
