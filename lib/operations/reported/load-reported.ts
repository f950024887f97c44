import type { ReportedContent, ReportedTable } from "@/lib/core/reported-table";
import { fromJson, type Queryable } from "@/lib/platform/database";
import { SHIPPED_TABLES } from "./shipped";

export type SiteTable = ReportedTable & { shipped: boolean; hidden: boolean };

/** Imported tables, newest first, and then the shipped ones. */
export async function loadReported(db: Queryable): Promise<SiteTable[]> {
  const imported = await db.reportedTable.findMany({ orderBy: { createdAt: "desc" } });
  const hidden = new Set((await db.hiddenReportedTable.findMany()).map(({ id }) => id));
  return [
    ...imported.map(({ id, benchmark, title, content }) => ({
      ...fromJson<ReportedContent>(content),
      id,
      benchmark,
      title,
      shipped: false,
    })),
    ...SHIPPED_TABLES.map((table) => ({ ...table, shipped: true })),
  ].map((table) => ({ ...table, hidden: hidden.has(table.id) }));
}
