import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import type { Pack } from "@/lib/packs/pack";
import { lockBenchmark } from "./lock-benchmark";
import { planImport, type ImportPlan, type ImportRequest } from "./plan-import";
import { writeSplit } from "./write-split";

const TRANSACTION_MS = 10 * 60_000;

/** Writes every split of a pack or none. Its images must be stored already. */
export function storePack(ctx: Context, pack: Pack, request: ImportRequest): Promise<ImportPlan> {
  const slug = request.benchmark;
  return ctx.db.$transaction(
    async (tx) => {
      await lockBenchmark(tx, slug);
      const plan = await planImport(tx, pack, request);
      if (!plan.changed) return plan;

      const { title } = plan;
      const { id } = await tx.benchmark.upsert({
        where: { slug },
        create: { slug, title, kind: pack.kind, example: request.example },
        update: { title },
      });
      const changed = plan.splits.filter(({ changes }) => changes.length > 0);
      for (const split of changed) await writeSplit(tx, id, split);
      await audit(tx, ctx.actor, "benchmark.import", id, {
        title,
        splits: changed.map((split) => ({
          name: split.pack.name,
          changes: split.changes,
          visibility: split.visibility,
          questions_version: split.questions.version,
          answer_key_version: split.answerKey?.version ?? null,
        })),
      });
      return plan;
    },
    { timeout: TRANSACTION_MS },
  );
}
