import { ArgusError } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import { awaitRanks, outdateBoards } from "@/lib/operations/boards/outdate-boards";
import type { Actor, Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { announceRun } from "@/lib/operations/webhooks/announce-run";
import type { Queryable } from "@/lib/platform/database";
import { lockRun, requireStatus } from "./find-run";
import { getRun } from "./get-run";
import { optionalReasonSchema } from "./review-reason";
import type { RunView } from "./run-view";

/** Returns the boards that now need ranking. */
export async function markPublished(
  tx: Queryable,
  actor: Actor,
  id: string,
  reason?: string,
): Promise<string[]> {
  await tx.run.update({
    where: { id },
    data: { review: "published", reviewReason: reason, publishedAt: new Date() },
  });
  await audit(tx, actor, "run.publish", id, { reason });
  await announceRun(tx, "run.published", id);
  return outdateBoards(tx, id);
}

export async function publishRun(ctx: Context, id: string, input: unknown): Promise<RunView> {
  const boards = await ctx.db.$transaction(async (tx) => {
    const run = await lockRun(tx, ctx.actor, id);
    requireMaintainer(ctx.actor);
    const { reason } = parseInput(optionalReasonSchema, input);
    requireStatus(run, ["completed"], "published");
    if (run.review !== "pending") throw new ArgusError("conflict", `The run is already ${run.review}.`);
    if (run.questionSet.split.visibility === "private") {
      throw new ArgusError("conflict", "A run on a private split is never published.");
    }
    return markPublished(tx, ctx.actor, id, reason);
  });
  await awaitRanks(ctx, boards);
  return getRun(ctx, id);
}
