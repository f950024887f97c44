import type { ModeId, ProtocolId } from "@/lib/core/cell";
import { MODES } from "@/lib/core/modes";
import { modeObstacle } from "@/lib/core/modes/mode-obstacle";
import { thoseThatReveal } from "@/lib/core/reveals-answer-key";
import { choiceOf, type StoredRun } from "@/lib/operations/runs/find-run";
import type { Queryable } from "@/lib/platform/database";

export interface CheckPlan {
  split: string;
  questionSetId: string;
  modes: ModeId[];
  protocols: ProtocolId[];
}

/** The entry's cells that each private split can serve, or why no check can run. */
export async function planChecks(db: Queryable, run: StoredRun): Promise<CheckPlan[] | { obstacle: string }> {
  const { benchmark, visibility } = run.questionSet.split;
  if (visibility === "private") return { obstacle: "The run is on a private split already." };
  if (visibility === "public" && !run.byMaintainer)
    return { obstacle: "A vendor consents to a private rerun only by submitting to a held-out split." };
  if (run.status !== "completed") return { obstacle: "Only a completed run can be checked." };
  if (run.review === "rejected" || run.review === "retracted")
    return { obstacle: `A run that was ${run.review} is not checked.` };

  if (run.rankingSource === "run_file")
    return { obstacle: "Its rankings came from a run file, which has none for a private split's questions." };

  const { modes: discreet, protocols } = thoseThatReveal(choiceOf(run), false);
  if (discreet.length === 0 || protocols.length === 0)
    return { obstacle: "All of the run's cells reveal answer keys, which a private split never does." };

  const sets = await db.questionSet.findMany({
    where: {
      currentOf: { benchmarkId: benchmark.id, visibility: "private" },
      currentAnswerKeyId: { not: null },
    },
    include: { split: true },
    orderBy: { split: { name: "asc" } },
  });
  if (sets.length === 0) return { obstacle: "The benchmark has no private split with rubrics." };

  const plans = sets.map((set) => {
    const supplies = { ...set, vision: run.revision.vision, reader: benchmark.readerRevisionId !== null };
    const modes = discreet.filter((id) => modeObstacle(MODES[id], supplies) === null);
    return { split: set.split.name, questionSetId: set.id, modes, protocols };
  });
  const possible = plans.filter(({ modes }) => modes.length > 0);
  return possible.length > 0 ? possible : { obstacle: "No private split can serve any of the run's modes." };
}
