import { ArgusError } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import type { BatchView } from "./batch-view";
import { changeBatch } from "./change-batch";
import { regradeRequestSchema } from "./estimate-regrade";
import { findGrading, gradingsOf } from "./find-grading";
import { OPEN } from "./get-batch";
import { gradedOtherwise } from "./regrade-work";

/** Has a split's saved answers judged under its current grading. No vendor is called, and no board changes until the switch. */
export function startRegrade(ctx: Context, slug: string, input: unknown): Promise<BatchView> {
  return changeBatch(ctx, async (tx) => {
    const { split } = parseInput(regradeRequestSchema, input);
    await tx.$executeRaw`SELECT 1 FROM "Benchmark" WHERE slug = ${slug} FOR NO KEY UPDATE`;
    const target = await findGrading(tx, slug, split);
    const grading = gradingsOf({ name: split, benchmark: { slug } });
    if ((await tx.batch.count({ where: { kind: "regrade", status: { in: OPEN }, grading } })) > 0)
      throw new ArgusError(
        "conflict",
        "The split is already being regraded. Switch to that regrade, or cancel it.",
      );
    if ((await tx.run.count({ where: gradedOtherwise(target) })) === 0)
      throw new ArgusError("conflict", "Every run on this split already has its current judges and rubrics.");
    const { id } = await tx.batch.create({ data: { kind: "regrade", gradingId: target.id } });
    await audit(tx, ctx.actor, "regrade.start", id, { benchmark: slug, split, grading: target.id });
    return id;
  });
}
