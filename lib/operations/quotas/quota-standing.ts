import { z } from "zod";
import { ArgusError } from "@/lib/core/argus-error";
import { isVendors } from "@/lib/core/engine/task";
import { cellsOf, UNFINISHED } from "@/lib/operations/runs/find-run";
import type { Queryable } from "@/lib/platform/database";
import type { Pause, Run, Split } from "@/lib/platform/generated/client";
import { limitsFor, quotaLimitsSchema } from "./quota-rule";

const DAY_MS = 86_400_000;

export const quotaStandingSchema = quotaLimitsSchema.extend({
  cells_used: z.int().describe("In the period"),
  cells_unfinished: z.int(),
  cells_left: z.int().nullable().describe("In the period; null for no limit"),
  returns: z
    .array(z.object({ at: z.iso.datetime(), cells: z.int() }))
    .describe("When used cells leave the period, soonest first"),
});
export type QuotaStanding = z.infer<typeof quotaStandingSchema>;

type QuotaSplit = Pick<Split, "id" | "visibility">;

/** A run costs nothing if it was never admitted, or was cancelled while another party's fault held it up. */
function givenBack(run: Run & { pauses: Pause[] }): boolean {
  if (run.status !== "cancelled") return false;
  if (run.admittedAt === null) return true;
  return run.pauses.some(
    ({ party, code, endedAt }) =>
      !isVendors(party) && code !== "by_maintainer" && endedAt?.getTime() === run.endedAt?.getTime(),
  );
}

function countCells(runs: Run[]): number {
  return runs.reduce((sum, run) => sum + cellsOf(run).length, 0);
}

/** Worked out from the runs themselves, on every version of the split, so there is no counter to drift. */
export async function quotaStanding(
  db: Queryable,
  organizationId: string,
  split: QuotaSplit,
): Promise<QuotaStanding> {
  const limits = await limitsFor(db, organizationId, split);
  const periodMs = limits.period_days * DAY_MS;
  const since = new Date(Date.now() - periodMs);
  const runs = await db.run.findMany({
    where: {
      organizationId,
      byMaintainer: false,
      questionSet: { splitId: split.id },
      OR: [{ createdAt: { gt: since } }, { status: { in: UNFINISHED } }],
    },
    include: { pauses: { orderBy: { id: "desc" }, take: 1 } },
    orderBy: { createdAt: "asc" },
  });
  const charged = runs.filter((run) => run.createdAt > since && !givenBack(run));
  const used = countCells(charged);
  return {
    ...limits,
    cells_used: used,
    cells_unfinished: countCells(runs.filter(({ status }) => UNFINISHED.includes(status))),
    cells_left: limits.cells_per_period === null ? null : Math.max(0, limits.cells_per_period - used),
    returns: charged.map((run) => ({
      at: new Date(run.createdAt.getTime() + periodMs).toISOString(),
      cells: countCells([run]),
    })),
  };
}

/** Why so many more cells cannot be submitted now, or null if they can. */
export function quotaRefusal(standing: QuotaStanding, cells: number): string | null {
  const { cells_per_period: perPeriod, cells_at_once: atOnce, cells_unfinished: unfinished } = standing;
  const needs = `This run needs ${cells} ${cells === 1 ? "cell" : "cells"}`;
  if (perPeriod !== null && standing.cells_used + cells > perPeriod) {
    let excess = standing.cells_used + cells - perPeriod;
    const enough = standing.returns.find((back) => (excess -= back.cells) <= 0);
    const wait = enough ? `wait until ${enough.at.slice(0, 16).replace("T", " ")} UTC, ` : "";
    return (
      `${needs}, and your quota on this split has ${standing.cells_left} left of ${perPeriod} ` +
      `in ${standing.period_days} days. Choose fewer cells, ${wait}or ask a maintainer for more.`
    );
  }
  if (atOnce !== null && unfinished + cells > atOnce) {
    const remedy = cells > atOnce ? "ask a maintainer for more" : "wait for a run to finish";
    return (
      `${needs}, and your quota on this split is ${atOnce} at once, with ${unfinished} in unfinished runs. ` +
      `Choose fewer cells, or ${remedy}.`
    );
  }
  return null;
}

/** Hold the organisation's row lock until the run is saved, or two submissions could both pass. */
export async function requireQuota(
  tx: Queryable,
  organizationId: string,
  split: QuotaSplit,
  cells: number,
): Promise<void> {
  const refusal = quotaRefusal(await quotaStanding(tx, organizationId, split), cells);
  if (refusal !== null) throw new ArgusError("rate_limited", refusal);
}
