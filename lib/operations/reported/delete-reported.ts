import { ArgusError } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { requireMaintainer } from "@/lib/operations/permissions";
import { findReported } from "./find-reported";
import { reportedSummary, type ReportedSummary } from "./list-reported";

export async function deleteReported({ db, actor }: Context, id: string): Promise<ReportedSummary> {
  requireMaintainer(actor);
  return db.$transaction(async (tx) => {
    const table = await findReported(tx, id);
    if (table.shipped)
      throw new ArgusError("conflict", "This table comes with the program. Hide it instead.");
    await tx.reportedTable.deleteMany({ where: { id } });
    await tx.hiddenReportedTable.deleteMany({ where: { id } });
    await audit(tx, actor, "reported.delete", id, { benchmark: table.benchmark, title: table.title });
    return reportedSummary(table);
  });
}
