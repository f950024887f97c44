import { z } from "zod";
import { ArgusError, invalidField } from "@/lib/core/argus-error";
import { openWork } from "@/lib/core/engine/open-work";
import type { Turn } from "@/lib/core/engine/plan";
import type { Task } from "@/lib/core/engine/task";
import { readingKeysOf } from "@/lib/core/engine/turn-prompt";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { NOTHING_RANKED, saveRankings } from "@/lib/operations/retrieval/stored-rankings";
import { changeRun } from "./change-run";
import { deadlineAfter } from "./deadline";
import { currentPause, endPause } from "./end-pause";
import { loadFrozenRun } from "./frozen-run";
import { loadSaved } from "./load-saved";
import type { RunView } from "./run-view";

export const forfeitSchema = z.strictObject({
  tasks: z.array(z.string()).min(1).optional().describe("Of the run's `stuck` list; by default, all of it"),
});

function turnsLostWith(task: Task, unanswered: Turn[]): Turn[] {
  if (task.role === "reader") return unanswered.filter((turn) => readingKeysOf(turn).includes(task.key));
  return task.role === "endpoint" ? [task.turn] : [];
}

/** Scores what is stuck as labelled zeros, and resumes the run. Past the deadline, that is all that is unanswered. */
export async function forfeitItems(ctx: Context, id: string, input: unknown): Promise<RunView> {
  return changeRun(ctx, id, async (tx, run) => {
    const { tasks: named } = parseInput(forfeitSchema, input);
    const pause = await currentPause(tx, ctx.actor, run, "forfeited in part");
    const { visibility } = run.questionSet.split;
    const frozen = await loadFrozenRun(tx, id, { gradingId: run.gradingId, visibility });
    const { ready, unanswered } = openWork(frozen.plan, frozen.judges.length, await loadSaved(tx, frozen));
    const failed = new Set(
      (await tx.setback.findMany({ where: { runId: id, givenUp: true } })).map(({ taskKey }) => taskKey),
    );
    const stuck = ready.filter(({ key }) => failed.has(key));
    const unknown = named?.find((key) => !stuck.some((task) => task.key === key));
    if (unknown !== undefined) throw invalidField("tasks", `${unknown} is not stuck`);

    const tasks = stuck.filter(({ key }) => named?.includes(key) ?? true);
    const deadlineAt = deadlineAfter(run, pause, new Date());
    const late = named === undefined && deadlineAt !== null && deadlineAt <= new Date();
    const turns = new Set(late ? unanswered : tasks.flatMap((task) => turnsLostWith(task, unanswered)));
    const unjudged = tasks.filter((task) => task.role === "judge");
    const unranked = (late ? ready : tasks).flatMap((task) => (task.role === "retriever" ? task.subIds : []));
    if (turns.size + unjudged.length + unranked.length === 0) {
      throw new ArgusError(
        "conflict",
        "No item is stuck, so there is nothing to forfeit. Resume the run instead.",
      );
    }

    await tx.answer.createMany({
      data: [...turns].map(({ key }) => ({
        runId: id,
        turnKey: key,
        outcome: "forfeited",
        text: "",
        judged: false,
      })),
      skipDuplicates: true,
    });
    await saveRankings(
      tx,
      id,
      unranked.map((subId) => [subId, NOTHING_RANKED]),
      true,
    );
    await endPause(tx, run, pause, deadlineAt);
    await tx.ruling.createMany({
      data: unjudged.map(({ turn, subId }) => ({
        runId: id,
        gradingId: run.gradingId,
        turnKey: turn.key,
        subId,
        kind: "forfeit",
        score: 0,
        reason: "Forfeited after the judge failed on it.",
      })),
      skipDuplicates: true,
    });
    await audit(tx, ctx.actor, "run.forfeit", id, {
      answers: turns.size,
      verdicts: unjudged.length,
      rankings: unranked.length || undefined,
    });
  });
}
