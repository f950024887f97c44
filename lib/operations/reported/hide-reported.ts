import { z } from "zod";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { findReported } from "./find-reported";
import { reportedSummary, type ReportedSummary } from "./list-reported";

export const hideReportedSchema = z.strictObject({ hidden: z.boolean() });

export async function hideReported(
  { db, actor }: Context,
  id: string,
  input: unknown,
): Promise<ReportedSummary> {
  requireMaintainer(actor);
  const { hidden } = parseInput(hideReportedSchema, input);
  return db.$transaction(async (tx) => {
    const table = await findReported(tx, id);
    if (hidden) await tx.hiddenReportedTable.createMany({ data: [{ id }], skipDuplicates: true });
    else await tx.hiddenReportedTable.deleteMany({ where: { id } });
    await audit(tx, actor, hidden ? "reported.hide" : "reported.show", id, { title: table.title });
    return reportedSummary({ ...table, hidden });
  });
}
