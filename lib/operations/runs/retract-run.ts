import { ArgusError } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import { awaitRanks, outdateBoards } from "@/lib/operations/boards/outdate-boards";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { lockRun } from "./find-run";
import { getRun } from "./get-run";
import { requiredReasonSchema } from "./review-reason";
import type { RunView } from "./run-view";

/** The run leaves the board. Its page stays public, with the reason. */
export async function retractRun(ctx: Context, id: string, input: unknown): Promise<RunView> {
  const boards = await ctx.db.$transaction(async (tx) => {
    const run = await lockRun(tx, ctx.actor, id);
    requireMaintainer(ctx.actor);
    const { reason } = parseInput(requiredReasonSchema, input);
    if (run.review !== "published")
      throw new ArgusError("conflict", "Only a published run can be retracted.");
    await tx.run.update({ where: { id }, data: { review: "retracted", reviewReason: reason } });
    await audit(tx, ctx.actor, "run.retract", id, { reason });
    return outdateBoards(tx, id);
  });
  await awaitRanks(ctx, boards);
  return getRun(ctx, id);
}
