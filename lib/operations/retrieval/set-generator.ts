import { z } from "zod";
import { ArgusError, invalidField } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import { findBenchmark } from "@/lib/operations/benchmarks/find-benchmark";
import { maintainersRevision } from "@/lib/operations/benchmarks/set-grading";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";

export const generatorSchema = z.strictObject({
  generator: z
    .string()
    .nullable()
    .describe("An endpoint, at its current revision. Null lets each vendor bring a model."),
});

/** Runs that were submitted earlier keep their model, and their boards. */
export async function setGenerator(
  ctx: Context,
  slug: string,
  input: unknown,
): Promise<z.infer<typeof generatorSchema>> {
  requireMaintainer(ctx.actor);
  return ctx.db.$transaction(async (tx) => {
    const { id, kind } = await findBenchmark(tx, slug);
    if (kind !== "retrieval")
      throw new ArgusError("conflict", "Only a retrieval benchmark can fix its generator.");
    const { generator } = parseInput(generatorSchema, input);
    const revision = generator === null ? null : await maintainersRevision(tx, generator, "generator");
    if (revision?.vision === false) throw invalidField("generator", "must be an endpoint with vision");
    await tx.benchmark.update({ where: { id }, data: { generatorRevisionId: revision?.id ?? null } });
    await audit(tx, ctx.actor, "benchmark.set_generator", id, { generator });
    return { generator };
  });
}
