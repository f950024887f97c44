import { z } from "zod";
import { sameCell, type Cell } from "@/lib/core/cell";
import { MODES } from "@/lib/core/modes";
import { revealsAnswerKey } from "@/lib/core/reveals-answer-key";
import { cellsOf, type StoredRun } from "@/lib/operations/runs/find-run";
import { cellFields } from "@/lib/operations/runs/run-view";
import type { Queryable } from "@/lib/platform/database";

const sentSchema = z.object({
  requests: z.int().describe("Sent to the model, those that ended in a fault too"),
  faults: z.int(),
  images: z.int().describe("A conversation's earlier turns are sent, and counted, again in each request"),
  gold_results: z.int(),
});
type Sent = z.infer<typeof sentSchema>;

export const payloadAuditSchema = z.object({
  total: sentSchema.describe("A request that several cells share counts once here, and once in each of them"),
  cells: z.array(
    sentSchema.extend({
      ...cellFields,
      breach: z
        .boolean()
        .describe("It was sent images or gold results that its mode and protocol do not allow"),
    }),
  ),
});
export type PayloadAudit = z.infer<typeof payloadAuditSchema>;

const NOTHING: Sent = { requests: 0, faults: 0, images: 0, gold_results: 0 };

function isBreach({ mode, protocol }: Cell, sent: Sent): boolean {
  return (
    (sent.images > 0 && !MODES[mode].needs.includes("vision")) ||
    (sent.gold_results > 0 && !revealsAnswerKey({ mode, protocol }))
  );
}

/** From the record of each call, not from the plan, so that it can contradict the plan. */
export async function payloadAudit(db: Queryable, run: StoredRun): Promise<PayloadAudit> {
  const rows = await db.$queryRaw<(Cell & Sent)[]>`
    WITH turn AS MATERIALIZED (SELECT DISTINCT mode, protocol, "turnKey" FROM "Item" WHERE "runId" = ${run.id})
    SELECT mode, protocol, count(*)::int AS requests, count(fault)::int AS faults,
      sum(images)::int AS images, sum("goldResults")::int AS gold_results
    FROM "Call" c JOIN turn ON turn."turnKey" = c."taskKey"
    WHERE c."runId" = ${run.id} AND c.role = 'endpoint' GROUP BY mode, protocol`;
  const { _count, _sum } = await db.call.aggregate({
    where: { runId: run.id, role: "endpoint" },
    _count: { id: true, fault: true },
    _sum: { images: true, goldResults: true },
  });
  return {
    total: {
      requests: _count.id,
      faults: _count.fault,
      images: _sum.images ?? 0,
      gold_results: _sum.goldResults ?? 0,
    },
    cells: cellsOf(run).map((cell) => {
      const sent = rows.find((row) => sameCell(row, cell)) ?? NOTHING;
      return { ...cell, ...sent, breach: isBreach(cell, sent) };
    }),
  };
}
