import { z } from "zod";
import { PROTOCOL_IDS } from "@/lib/core/cell";
import type { ReportedTable } from "@/lib/core/reported-table";
import { gapSchema } from "@/lib/core/scoring/gaps";
import { reportedGaps } from "@/lib/core/scoring/reported-gaps";
import { intervalSchema } from "@/lib/core/statistics/interval";
import { cellFields } from "@/lib/operations/runs/run-view";

export const reportedViewSchema = z.object({
  name: z.string(),
  mode: cellFields.mode.nullable().describe("Null where the source does not say"),
  protocol: cellFields.protocol,
  score: z.number().nullable().describe("Null where the source has none for this protocol"),
  ci: intervalSchema.nullable().describe("Only where the source publishes one"),
  scores: z.partialRecord(z.enum(PROTOCOL_IDS), z.number()),
  gaps: z.array(gapSchema).describe("Differences between the published totals, over all problems"),
  contests: z.array(z.object({ id: z.string(), points: z.number().nullable(), marks: z.number() })),
  reported: z.literal(true).describe("Reported by its source, and not run here"),
  source: z.object({ id: z.string(), title: z.string(), credit: z.string(), url: z.string().nullable() }),
});
export type ReportedView = z.infer<typeof reportedViewSchema>;

/** A table's rows in one mode, best first. */
export function reportedView(
  table: ReportedTable,
  { mode, protocol }: Pick<ReportedView, "mode" | "protocol">,
): ReportedView[] {
  const { id, title, credit, url } = table;
  return table.rows
    .filter((row) => row.mode === mode)
    .map((row) => ({
      name: row.name,
      mode,
      protocol,
      score: row.scores[protocol] ?? null,
      ci: row.intervals?.[protocol] ?? null,
      scores: row.scores,
      gaps:
        mode === null
          ? []
          : reportedGaps(
              table.rows.filter(({ name }) => name === row.name),
              { mode, protocol },
            ),
      contests: table.contests.map((contest) => ({ ...contest, points: row.points?.[contest.id] ?? null })),
      reported: true as const,
      source: { id, title, credit, url },
    }))
    .sort((a, b) => (b.score ?? -1) - (a.score ?? -1));
}
