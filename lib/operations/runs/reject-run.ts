import { ArgusError } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { markCancelled } from "./cancel-run";
import { changeRun } from "./change-run";
import { UNFINISHED } from "./find-run";
import { requiredReasonSchema } from "./review-reason";
import type { RunView } from "./run-view";

/** At admission, at review, or in between, where it also stops the run. */
export async function rejectRun(ctx: Context, id: string, input: unknown): Promise<RunView> {
  return changeRun(ctx, id, async (tx, run) => {
    requireMaintainer(ctx.actor);
    const { reason } = parseInput(requiredReasonSchema, input);
    if (run.review !== "pending") throw new ArgusError("conflict", `The run is already ${run.review}.`);
    if (UNFINISHED.includes(run.status)) await markCancelled(tx, id);
    await tx.run.update({ where: { id }, data: { review: "rejected", reviewReason: reason } });
    await audit(tx, ctx.actor, "run.reject", id, { reason });
  });
}
