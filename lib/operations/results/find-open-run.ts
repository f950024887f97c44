import { ArgusError } from "@/lib/core/argus-error";
import type { Context } from "@/lib/operations/context";
import { seesContent } from "@/lib/operations/permissions";
import { findRun, type StoredRun } from "@/lib/operations/runs/find-run";

/** A run whose problems, answers and verdicts the actor may see. */
export async function findOpenRun({ db, actor }: Context, id: string): Promise<StoredRun> {
  const run = await findRun(db, actor, id);
  if (!seesContent(actor, run.questionSet.split)) {
    throw new ArgusError("not_found", "The items of a run on a held-out split are for maintainers only.");
  }
  return run;
}
