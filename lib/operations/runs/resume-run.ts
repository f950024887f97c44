import { z } from "zod";
import { ArgusError, invalidField } from "@/lib/core/argus-error";
import { DEADLINE_PAUSE, SPENDING_CAP_PAUSE } from "@/lib/core/engine/pause-reason";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { endpointChangeSchema } from "@/lib/operations/endpoints/endpoint-input";
import { parseInput } from "@/lib/operations/parse-input";
import { isMaintainer } from "@/lib/operations/permissions";
import type { Queryable } from "@/lib/platform/database";
import { changeRun } from "./change-run";
import { deadlineAfter, deadlineFrom } from "./deadline";
import { currentPause, endPause } from "./end-pause";
import { replaceKey } from "./replace-key";
import { checkSpendingCap, spendingCapSchema } from "./run-request";
import type { RunView } from "./run-view";

export const resumptionSchema = z.strictObject({
  spending_cap: spendingCapSchema.optional(),
  api_key: endpointChangeSchema.shape.api_key
    .unwrap()
    .unwrap()
    .min(1, "must not be empty")
    .optional()
    .describe("Replaces the key of the run's endpoint, or of its retriever if that is at fault"),
});

async function hasUnanswered(tx: Queryable, runId: string): Promise<boolean> {
  const rows = await tx.$queryRaw<unknown[]>`
    SELECT 1 FROM "Item" i LEFT JOIN "Answer" a USING ("runId", "turnKey")
    WHERE i."runId" = ${runId} AND a."turnKey" IS NULL LIMIT 1`;
  return rows.length > 0;
}

export async function resumeRun(ctx: Context, id: string, input: unknown): Promise<RunView> {
  return changeRun(ctx, id, async (tx, run) => {
    const { spending_cap: newCap, api_key: newKey } = parseInput(resumptionSchema, input);
    const pause = await currentPause(tx, ctx.actor, run, "resumed");
    if (newKey !== undefined) await replaceKey(tx, ctx, run, pause.party, newKey);

    if (newCap !== undefined) {
      checkSpendingCap(newCap, run.revision.endpoint);
      await tx.run.update({ where: { id }, data: { spendingCap: newCap } });
    }
    const cap = newCap === undefined ? run.spendingCap : newCap;
    if (pause.code === SPENDING_CAP_PAUSE.code && cap !== null) {
      const { _sum } = await tx.call.aggregate({
        where: { runId: id, role: "endpoint" },
        _sum: { charge: true },
      });
      const spent = _sum.charge ?? 0;
      if (cap <= spent)
        throw invalidField(
          "spending_cap",
          `must be above the $${spent.toFixed(4)} spent, or null for no cap`,
        );
    }

    const now = new Date();
    let deadlineAt = deadlineAfter(run, pause, now);
    const late =
      deadlineAt !== null && deadlineAt <= now && (run.awaitsRankings || (await hasUnanswered(tx, id)));
    if (late && !isMaintainer(ctx.actor))
      throw new ArgusError("conflict", `${DEADLINE_PAUSE.message} ${DEADLINE_PAUSE.advice}`);
    if (late) deadlineAt = deadlineFrom(now, run.questionSet.split);

    await endPause(tx, run, pause, deadlineAt);
    await audit(tx, ctx.actor, "run.resume", id, { new_deadline: late, spending_cap: newCap });
  });
}
