import { z } from "zod";
import type { Context } from "@/lib/operations/context";
import { requireMaintainer } from "@/lib/operations/permissions";
import { loadReported, type SiteTable } from "./load-reported";

export const reportedSummarySchema = z.object({
  id: z.string(),
  benchmark: z.string(),
  split: z.string().nullable(),
  title: z.string(),
  credit: z.string(),
  url: z.string().nullable(),
  rows: z.int(),
  shipped: z.boolean().describe("It comes with the program, so it can be hidden but not deleted"),
  hidden: z.boolean(),
});
export type ReportedSummary = z.infer<typeof reportedSummarySchema>;

export const reportedListSchema = z.object({ tables: z.array(reportedSummarySchema) });

export function reportedSummary(table: SiteTable): ReportedSummary {
  return reportedSummarySchema.parse({ ...table, rows: table.rows.length });
}

export async function listReported({ db, actor }: Context): Promise<z.infer<typeof reportedListSchema>> {
  requireMaintainer(actor);
  return { tables: (await loadReported(db)).map(reportedSummary) };
}
