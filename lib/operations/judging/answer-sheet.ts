import { z } from "zod";
import { conversationOf } from "@/lib/core/engine/plan";
import { OUTCOMES } from "@/lib/core/outcome";
import { required } from "@/lib/core/required";
import { loadFrozenRun } from "@/lib/operations/runs/frozen-run";
import type { Queryable } from "@/lib/platform/database";
import { placeOfGrading } from "./get-batch";
import { loadGrading, subquestionOf } from "./load-grading";

const figures = z.array(
  z.object({ file: z.string(), description: z.string().nullable(), image: z.string().nullable() }),
);
const question = { id: z.string(), text: z.string(), figures };

/** What a judge is given, for a person. Like a judge, they are not told the model. */
export const answerSheetSchema = z.object({
  benchmark: z.string(),
  split: z.string(),
  problem: z.object(question),
  earlier: z.array(z.object({ ...question, answer: z.string().nullable() })),
  question: z.object(question),
  full_mark: z.number(),
  rubric: z.array(z.string()),
  maxima: z.array(z.number().nullable()).describe("The most that each line can earn, where the pack says"),
  notes: z.array(z.object({ title: z.string(), text: z.string() })).describe("Such as the official solution"),
  rubric_figures: figures,
  answer: z.string(),
  outcome: z.enum(OUTCOMES),
  simulated: z.boolean(),
});
export type AnswerSheet = z.infer<typeof answerSheetSchema>;

/** It checks no permission, and holds the answer key. */
export async function answerSheet(
  db: Queryable,
  { runId, gradingId, turnKey, subId }: { runId: string; gradingId: string; turnKey: string; subId: string },
): Promise<AnswerSheet> {
  const grading = await loadGrading(db, gradingId);
  const { problem, index, subquestion, key } = subquestionOf(grading, subId);
  const { plan } = await loadFrozenRun(db, runId);
  const turnKeys = conversationOf(required(plan.turns.get(turnKey), "turn")).map((turn) => turn.key);
  const saved = await db.answer.findMany({ where: { runId, turnKey: { in: turnKeys } } });
  const answers = turnKeys.map((each) =>
    required(
      saved.find((answer) => answer.turnKey === each),
      "answer",
    ),
  );
  const { text, outcome } = required(answers.pop(), "answer");
  const { benchmark, split } = await placeOfGrading(db, grading);
  const { simulated } = await db.run.findUniqueOrThrow({ where: { id: runId }, select: { simulated: true } });

  return answerSheetSchema.parse({
    benchmark,
    split,
    problem: { ...problem, text: problem.header },
    earlier: problem.subquestions
      .slice(0, index)
      .map((each, at) => ({ ...each, answer: answers[at]?.text ?? null })),
    question: subquestion,
    full_mark: subquestion.fullMark,
    rubric: key.rubric,
    maxima: key.maxima ?? [],
    notes: key.notes ?? (key.gold ? [{ title: "Reference answer", text: key.gold.answer }] : []),
    rubric_figures: key.figures,
    answer: text,
    outcome,
    simulated,
  });
}
