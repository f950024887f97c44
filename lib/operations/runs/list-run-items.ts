import { z } from "zod";
import type { ModeId, ProtocolId } from "@/lib/core/cell";
import { ITEM_FLAGS } from "@/lib/core/judging/flags";
import { verdictSchema } from "@/lib/core/judging/verdict";
import { OUTCOMES } from "@/lib/core/outcome";
import { required } from "@/lib/core/required";
import { loadAnswerKey } from "@/lib/operations/benchmarks/load-questions";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { findOpenRun } from "@/lib/operations/results/find-open-run";
import type { Queryable } from "@/lib/platform/database";
import type { Item } from "@/lib/platform/generated/client";
import { cellsOf, type StoredRun } from "./find-run";
import { gradeItems } from "./graded-items";
import { runSummary } from "./run-summary";
import { cellFields, runSummarySchema } from "./run-view";

export const itemQuerySchema = z.object({
  mode: cellFields.mode.optional(),
  protocol: cellFields.protocol.optional(),
  problem: z.string().optional(),
  limit: z.coerce.number().int().min(1).max(1000).default(100),
  all: z.stringbool().optional().describe("Every item, whatever the limit. A CSV file always has them all"),
  cursor: z
    .string()
    .regex(/^\d{1,9}$/, "must be a next_cursor from an earlier reply")
    .optional(),
});

export const itemViewSchema = z.object({
  problem_id: z.string(),
  sub_id: z.string(),
  ...cellFields,
  outcome: z.enum(OUTCOMES).nullable().describe("Null until it is answered"),
  answer: z.string().nullable(),
  score: z.number().nullable().describe("Null until it is judged"),
  full_mark: z.number(),
  rubric: z.array(z.string()),
  verdict: verdictSchema.nullable().describe("Of a panel's verdicts, the one nearest to the score"),
  verdicts: z.array(verdictSchema),
  flags: z.array(z.enum(ITEM_FLAGS)),
  ruling: z
    .object({ kind: z.enum(["forfeit", "override", "confirmation"]), reason: z.string() })
    .nullable()
    .describe("Set where a person's score counts in place of the judges'"),
});
export type ItemView = z.infer<typeof itemViewSchema>;

export const itemListSchema = z.object({
  run: runSummarySchema,
  items: z.array(itemViewSchema),
  next_cursor: z.string().nullable(),
});

/** It checks no permission: its callers do. */
export async function viewItems(db: Queryable, run: StoredRun, rows: Item[]): Promise<ItemView[]> {
  const graded = await gradeItems(db, run.id, run.grading, rows);
  const answers = await db.answer.findMany({
    where: { runId: run.id, turnKey: { in: graded.map(({ turnKey }) => turnKey) } },
  });
  const texts = new Map(answers.map(({ turnKey, text }) => [turnKey, text]));
  const answerKey = await loadAnswerKey(db, run.grading.answerKeyId);

  return graded.map((item) => ({
    problem_id: item.problemId,
    sub_id: item.subId,
    mode: item.mode as ModeId,
    protocol: item.protocol as ProtocolId,
    outcome: item.outcome,
    answer: texts.get(item.turnKey) ?? null,
    score: item.score,
    full_mark: item.fullMark,
    rubric: required(answerKey.get(item.subId), "answer key of a subquestion").rubric,
    verdict: item.verdict,
    verdicts: item.verdicts,
    flags: item.flags,
    ruling: item.ruling && { kind: item.ruling.kind, reason: item.ruling.reason },
  }));
}

export async function listRunItems(
  ctx: Context,
  id: string,
  input: unknown,
): Promise<z.infer<typeof itemListSchema>> {
  const run = await findOpenRun(ctx, id);
  const { mode, protocol, problem, cursor, ...query } = parseInput(itemQuerySchema, input);
  const limit = query.all ? cellsOf(run).length * run.questionSet.subquestionCount : query.limit;
  const rows = await ctx.db.item.findMany({
    where: { runId: id, mode, protocol, problemId: problem, position: { gte: Number(cursor ?? 0) } },
    orderBy: { position: "asc" },
    take: limit + 1,
  });
  return {
    run: runSummary(run),
    items: await viewItems(ctx.db, run, rows.slice(0, limit)),
    next_cursor: rows[limit]?.position.toString() ?? null,
  };
}
