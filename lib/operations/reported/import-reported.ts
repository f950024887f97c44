import { z } from "zod";
import { invalidField, notFound } from "@/lib/core/argus-error";
import { MODE_IDS } from "@/lib/core/cell";
import type { ReportedContent } from "@/lib/core/reported-table";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { label, parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { readReported } from "@/lib/packs/read-reported";
import { toJson } from "@/lib/platform/database";
import { reportedSummary, reportedSummarySchema } from "./list-reported";
import { SHIPPED_TABLES } from "./shipped";

export const reportedSourceSchema = z.strictObject({
  title: label(120).describe("Importing under a title that the benchmark already has replaces that table"),
  credit: label(200).describe("Who reported the scores"),
  url: z
    .url({ protocol: /^https?$/, error: "must be a web address" })
    .max(500)
    .optional(),
  split: label(64).optional().describe("Left out, the table shows beside every split"),
  mode: z.enum(MODE_IDS).optional().describe("For a file with no input column"),
});

export const reportedImportSchema = reportedSummarySchema.extend({
  replaced: z.boolean(),
  warnings: z.array(z.string()),
});

export async function importReported(
  { db, actor }: Context,
  benchmark: string,
  input: unknown,
  file: Buffer,
): Promise<z.infer<typeof reportedImportSchema>> {
  requireMaintainer(actor);
  const known = await db.benchmark.findUnique({ where: { slug: benchmark }, include: { splits: true } });
  if (known === null && !SHIPPED_TABLES.some((table) => table.benchmark === benchmark))
    throw notFound("benchmark");
  const { title, credit, url = null, split = null, mode } = parseInput(reportedSourceSchema, input);
  if (split !== null && !known?.splits.some(({ name }) => name === split))
    throw invalidField("split", "is not a split of this benchmark");
  const { warnings, ...table } = readReported(file, mode);
  const content: ReportedContent = { credit, url, split, ...table };

  return db.$transaction(async (tx) => {
    const replaced = (await tx.reportedTable.count({ where: { benchmark, title } })) > 0;
    const { id } = await tx.reportedTable.upsert({
      where: { benchmark_title: { benchmark, title } },
      create: { benchmark, title, content: toJson(content) },
      update: { content: toJson(content) },
    });
    await tx.hiddenReportedTable.deleteMany({ where: { id } });
    await audit(tx, actor, "reported.import", id, { benchmark, title, rows: table.rows.length, replaced });
    const summary = reportedSummary({ ...content, id, benchmark, title, shipped: false, hidden: false });
    return { ...summary, replaced, warnings };
  });
}
