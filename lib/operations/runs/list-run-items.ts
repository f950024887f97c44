import { z } from "zod";
import { ArgusError } from "@/lib/core/argus-error";
import type { ModeId, ProtocolId } from "@/lib/core/cell";
import { ITEM_FLAGS } from "@/lib/core/judging/flags";
import { verdictSchema } from "@/lib/core/judging/verdict";
import { OUTCOMES } from "@/lib/core/outcome";
import { required } from "@/lib/core/required";
import { loadAnswerKey } from "@/lib/operations/benchmarks/load-questions";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { seesContent } from "@/lib/operations/permissions";
import { findRun } from "./find-run";
import { gradeItems } from "./graded-items";
import { cellFields } from "./run-view";

export const itemQuerySchema = z.object({
  mode: cellFields.mode.optional(),
  protocol: cellFields.protocol.optional(),
  problem: z.string().optional(),
  limit: z.coerce.number().int().min(1).max(1000).default(100),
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
});
export type ItemView = z.infer<typeof itemViewSchema>;

export const itemListSchema = z.object({
  items: z.array(itemViewSchema),
  next_cursor: z.string().nullable(),
});

export async function listRunItems(
  { db, actor }: Context,
  id: string,
  input: unknown,
): Promise<z.infer<typeof itemListSchema>> {
  const run = await findRun(db, actor, id);
  if (!seesContent(actor, run.questionSet.split)) {
    throw new ArgusError("not_found", "The items of a run on a held-out split are for maintainers only.");
  }
  const { mode, protocol, problem, limit, cursor } = parseInput(itemQuerySchema, input);
  const rows = await db.item.findMany({
    where: { runId: id, mode, protocol, problemId: problem, position: { gte: Number(cursor ?? 0) } },
    orderBy: { position: "asc" },
    take: limit + 1,
  });
  const graded = await gradeItems(db, id, run.grading, rows.slice(0, limit));
  const answers = await db.answer.findMany({
    where: { runId: id, turnKey: { in: graded.map(({ turnKey }) => turnKey) } },
  });
  const texts = new Map(answers.map(({ turnKey, text }) => [turnKey, text]));
  const answerKey = await loadAnswerKey(db, run.grading.answerKeyId);

  const items = graded.map((item) => ({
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
  }));
  return { items, next_cursor: rows[limit]?.position.toString() ?? null };
}
