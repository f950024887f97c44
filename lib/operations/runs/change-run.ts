import type { Context } from "@/lib/operations/context";
import { nudge } from "@/lib/operations/nudge";
import type { Queryable } from "@/lib/platform/database";
import { lockRun, type StoredRun } from "./find-run";
import { getRun } from "./get-run";
import type { RunView } from "./run-view";

/** Makes one change to a locked run, for its owner or a maintainer, and has the workers act on it. */
export async function changeRun(
  ctx: Context,
  id: string,
  change: (tx: Queryable, run: StoredRun) => Promise<void>,
): Promise<RunView> {
  await ctx.db.$transaction(async (tx) => change(tx, await lockRun(tx, ctx.actor, id)));
  const view = await getRun(ctx, id);
  await nudge(ctx, { kind: "advance", id });
  return view;
}
