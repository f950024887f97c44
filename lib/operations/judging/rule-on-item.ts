import { z } from "zod";
import { ArgusError, invalidField, notFound } from "@/lib/core/argus-error";
import { sumMarks } from "@/lib/core/marks";
import { required } from "@/lib/core/required";
import { audit } from "@/lib/operations/audit";
import { awaitRanks, outdateBoards } from "@/lib/operations/boards/outdate-boards";
import type { Actor, Context } from "@/lib/operations/context";
import { nudge } from "@/lib/operations/nudge";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { deadlineAfter } from "@/lib/operations/runs/deadline";
import { endPause } from "@/lib/operations/runs/end-pause";
import { lockRun, type StoredRun } from "@/lib/operations/runs/find-run";
import { gradeItems } from "@/lib/operations/runs/graded-items";
import { reasonSchema } from "@/lib/operations/runs/review-reason";
import { cellFields } from "@/lib/operations/runs/run-view";
import { saveScoring } from "@/lib/operations/runs/save-scoring";
import type { Queryable } from "@/lib/platform/database";
import type { Batch, Item } from "@/lib/platform/generated/client";
import { markResumed } from "./change-batch";
import { OPEN } from "./get-batch";
import { judgesScore } from "./judges-score";
import { loadGrading, subquestionOf } from "./load-grading";

export const rulingRequestSchema = z.strictObject({
  sub_id: z.string(),
  ...cellFields,
  score: z.number().min(0, "must not be negative"),
  reason: reasonSchema.optional().describe("Required unless the score is the judges' own"),
  grading: z.string().optional().describe("The run's own by default; or that of a regrade that is under way"),
});

export const rulingSchema = z.object({
  kind: z.enum(["override", "confirmation"]),
  score: z.number(),
  judges_score: z.number().nullable().describe("Null where the judges never managed the item"),
});
type RulingResult = z.infer<typeof rulingSchema>;

const CONFIRMED = "Checked, and the judge's score stands.";

async function regradeFor(tx: Queryable, run: StoredRun, gradingId: string): Promise<Batch | null> {
  if (gradingId === run.gradingId) return null;
  const batch = await tx.batch.findFirst({
    where: { gradingId, status: { in: OPEN }, runs: { some: { runId: run.id } } },
  });
  if (batch === null)
    throw new ArgusError("conflict", "The run has been regraded since. Look at the item again.");
  return batch;
}

/** The item no longer waits for a judge. Work that was paused for want of it alone goes on. */
async function unblockRun(tx: Queryable, actor: Actor, run: StoredRun, item: Item): Promise<void> {
  const { index } = subquestionOf(await loadGrading(tx, run.gradingId), item.subId);
  const { count } = await tx.setback.deleteMany({
    where: { runId: run.id, taskKey: { startsWith: `${item.turnKey}-${index}-` } },
  });
  const pause = await tx.pause.findFirst({ where: { runId: run.id, endedAt: null, party: "judge" } });
  if (
    count === 0 ||
    pause === null ||
    (await tx.setback.count({ where: { runId: run.id, givenUp: true } })) > 0
  )
    return;
  await endPause(tx, run, pause, deadlineAfter(run, pause, new Date()));
  await audit(tx, actor, "run.resume", run.id);
}

async function unblockRegrade(
  tx: Queryable,
  actor: Actor,
  batch: Batch,
  { runId, turnKey, subId }: Item,
): Promise<void> {
  await tx.batchTask.updateMany({
    where: { batchId: batch.id, subId, key: { startsWith: `${runId}-${turnKey}-` } },
    data: { done: true },
  });
  if ((await tx.batchTask.count({ where: { batchId: batch.id, done: false, givenUp: true } })) === 0)
    await markResumed(tx, actor, batch);
}

/** A person's score for one answer. It counts wherever cells share the answer, and the verdicts stay beside it. */
export async function ruleOnItem(ctx: Context, runId: string, input: unknown): Promise<RulingResult> {
  const { result, boards, regrades } = await ctx.db.$transaction(async (tx) => {
    const run = await lockRun(tx, ctx.actor, runId);
    requireMaintainer(ctx.actor);
    const {
      sub_id: subId,
      mode,
      protocol,
      reason,
      grading: gradingId = run.gradingId,
      ...given
    } = parseInput(rulingRequestSchema, input);
    if (run.status === "cancelled")
      throw new ArgusError("conflict", "The run was cancelled, so it has no score.");
    const item = await tx.item.findFirst({ where: { runId, subId, mode, protocol } });
    if (item === null) throw notFound("item");
    const score = sumMarks([given.score]);
    if (sumMarks([item.fullMark, -score]) < 0)
      throw invalidField("score", `must be at most the full mark, ${item.fullMark}`);
    const { turnKey } = item;
    const answer = await tx.answer.findUnique({
      where: { runId_turnKey: { runId, turnKey } },
      select: { outcome: true },
    });
    if (answer === null || answer.outcome === "forfeited")
      throw new ArgusError("conflict", "The item has no answer to score.");
    const regrade = await regradeFor(tx, run, gradingId);

    const place = { runId, gradingId, turnKey, subId };
    const grading = await loadGrading(tx, gradingId);
    const { verdicts, ruling: earlier } = required((await gradeItems(tx, runId, grading, [item]))[0], "item");
    const judged = item.keyed ? (verdicts[0]?.score ?? null) : judgesScore(grading, verdicts);
    const kind = judged === score ? "confirmation" : "override";
    if (reason === undefined && (kind === "override" || (earlier !== null && earlier.score !== score)))
      throw invalidField("reason", "is required to change a score");
    await tx.ruling.deleteMany({ where: place });
    await tx.ruling.create({ data: { ...place, kind, score, reason: reason ?? CONFIRMED } });
    await audit(tx, ctx.actor, kind === "override" ? "verdict.override" : "verdict.confirm", runId, {
      sub_id: subId,
      mode,
      protocol,
      from: earlier?.score ?? judged,
      to: score,
      reason,
    });

    // Whatever a regrade has staged for this run now lacks the ruling.
    const regrades = await tx.$queryRaw<{ id: string }[]>`
      UPDATE "BatchRun" SET scoring = NULL FROM "Batch" b
      WHERE "runId" = ${runId} AND b.id = "batchId" AND b.status IN ('running', 'paused') RETURNING b.id`;
    if (regrade !== null) await unblockRegrade(tx, ctx.actor, regrade, item);
    else if (run.status !== "completed") await unblockRun(tx, ctx.actor, run, item);
    const changed = (earlier?.score ?? judged) !== score || earlier?.kind === "forfeit";
    const rescored = changed && regrade === null && run.status === "completed";
    if (rescored) await saveScoring(tx, run);
    const boards = rescored && run.review === "published" ? await outdateBoards(tx, runId) : [];
    return { result: { kind, score, judges_score: judged } satisfies RulingResult, boards, regrades };
  });
  await nudge(ctx, { kind: "advance", id: runId });
  for (const { id } of regrades) await nudge(ctx, { kind: "batch", id });
  await awaitRanks(ctx, boards);
  return result;
}
