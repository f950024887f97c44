import { z } from "zod";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { label, parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { findBenchmark } from "./find-benchmark";
import { getBenchmarkSettings, type BenchmarkSettings } from "./get-benchmark-settings";
import { lockBenchmark } from "./lock-benchmark";

export const benchmarkChangeSchema = z.strictObject({ title: label(200) });

export async function renameBenchmark(
  ctx: Context,
  slug: string,
  input: unknown,
): Promise<BenchmarkSettings> {
  requireMaintainer(ctx.actor);
  await ctx.db.$transaction(async (tx) => {
    await lockBenchmark(tx, slug);
    const { id, title: from } = await findBenchmark(tx, slug);
    const { title } = parseInput(benchmarkChangeSchema, input);
    if (title === from) return;
    await tx.benchmark.update({ where: { id }, data: { title } });
    await audit(tx, ctx.actor, "benchmark.rename", id, { from, to: title });
  });
  return getBenchmarkSettings(ctx, slug);
}
