import { z } from "zod";
import type { RunEvent } from "@/lib/core/run-events";
import { VISITOR } from "@/lib/operations/context";
import { seesSplit } from "@/lib/operations/permissions";
import { RUN_RELATIONS, seesScores } from "@/lib/operations/runs/find-run";
import { cellView, runSummary } from "@/lib/operations/runs/run-summary";
import { cellViewSchema, pauseSchema, runSummarySchema } from "@/lib/operations/runs/run-view";
import type { Queryable } from "@/lib/platform/database";

/** All that a delivery says of a run. */
const runEventSchema = runSummarySchema
  .pick({
    id: true,
    name: true,
    benchmark: true,
    split: true,
    status: true,
    review: true,
    modes: true,
    protocols: true,
    dropped_protocols: true,
    simulated: true,
  })
  .extend({
    pause: pauseSchema.pick({ party: true, code: true, message: true, advice: true }).nullable(),
    cells: z.array(
      cellViewSchema.pick({ mode: true, protocol: true, score: true, ci: true, points: true, marks: true }),
    ),
  });

/**
 * Writes the event to the outbox: call it in the transaction of the change, after the change. A receiver is
 * nobody in particular, so it learns of splits and scores only what a visitor could.
 */
export async function announceRun(tx: Queryable, event: RunEvent, runId: string): Promise<void> {
  // The lock keeps a webhook that is being deleted from failing the change.
  const webhooks = await tx.$queryRaw<{ id: string }[]>`
    SELECT w.id FROM "Webhook" w JOIN "Run" r USING ("organizationId")
    WHERE r.id = ${runId} AND ${event} = ANY(w.events) FOR KEY SHARE OF w`;
  if (webhooks.length === 0) return;
  const run = await tx.run.findUniqueOrThrow({ where: { id: runId }, include: RUN_RELATIONS });
  if (!seesSplit(VISITOR, run.questionSet.split)) return;

  const scored = run.status === "completed" && seesScores(VISITOR, run);
  const cells = scored
    ? await tx.cellScore.findMany({
        where: { runId, gradingId: run.gradingId },
        omit: { byProblem: true, byItem: true },
        orderBy: [{ mode: "asc" }, { protocol: "asc" }],
      })
    : [];
  const pause = await tx.pause.findFirst({ where: { runId, endedAt: null } });
  const data = runEventSchema.parse({
    ...runSummary(run),
    pause,
    cells: cells.map((cell) => cellView(cell, run)),
  });
  const body = JSON.stringify({ type: event, timestamp: new Date().toISOString(), data });
  await tx.webhookDelivery.createMany({
    data: webhooks.map(({ id }) => ({ webhookId: id, event, runId, body, dueAt: new Date() })),
  });
}
