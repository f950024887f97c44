import { toJson, type Queryable } from "@/lib/platform/database";
import { countQuestions } from "./count-questions";
import type { SplitPlan } from "./plan-split";

/** Keeps a statement's parameters, and the memory that builds them, small. */
const ROWS_AT_ONCE = 200;

async function inBatches<Row>(rows: Row[], write: (batch: Row[]) => Promise<unknown>): Promise<void> {
  for (let at = 0; at < rows.length; at += ROWS_AT_ONCE) await write(rows.slice(at, at + ROWS_AT_ONCE));
}

async function createQuestionSet(tx: Queryable, splitId: string, plan: SplitPlan): Promise<string> {
  const { version, hash } = plan.questions;
  const { id: questionSetId } = await tx.questionSet.create({
    data: {
      splitId,
      version,
      hash,
      frame: toJson(plan.pack.frame),
      ...countQuestions(plan.problems, plan.documents),
    },
  });
  const problems = plan.problems.map((problem, position) => ({
    questionSetId,
    position,
    problemId: problem.id,
    content: toJson(problem),
  }));
  const documents = plan.documents.map(({ id, title, text, image }) => ({
    questionSetId,
    documentId: id,
    title,
    textHash: text,
    imageHash: image,
  }));
  await inBatches(problems, (data) => tx.problem.createMany({ data }));
  await inBatches(documents, (data) => tx.document.createMany({ data }));
  return questionSetId;
}

async function writeAnswerKey(tx: Queryable, questionSetId: string, { answerKey }: SplitPlan): Promise<void> {
  if (answerKey === null || answerKey.change === "unchanged") return;
  const { version, hash, content } = answerKey;
  const data = { questionSetId, version, hash, content: toJson(content) };
  const currentAnswerKeyId = answerKey.id ?? (await tx.answerKey.create({ data, select: { id: true } })).id;
  await tx.questionSet.update({ where: { id: questionSetId }, data: { currentAnswerKeyId } });
}

export async function writeSplit(tx: Queryable, benchmarkId: string, plan: SplitPlan): Promise<void> {
  const { name } = plan.pack;
  const { visibility } = plan;
  const { id: splitId } = await tx.split.upsert({
    where: { benchmarkId_name: { benchmarkId, name } },
    create: { benchmarkId, name, visibility },
    update: plan.changes.includes("visibility") ? { visibility } : {},
  });

  const questionSetId = plan.questions.id ?? (await createQuestionSet(tx, splitId, plan));
  await writeAnswerKey(tx, questionSetId, plan);
  await tx.questionSet.update({ where: { id: questionSetId }, data: { labels: toJson(plan.labels) } });
  if (plan.questions.change !== "unchanged") {
    await tx.split.update({ where: { id: splitId }, data: { currentQuestionSetId: questionSetId } });
    await tx.writtenOracleResult.deleteMany({ where: { questionSetId } });
    const results = [...plan.writtenResults].map(([subId, text]) => ({ questionSetId, subId, text }));
    await inBatches(results, (data) => tx.writtenOracleResult.createMany({ data }));
  }

  // `edited` is checked again here: a maintainer may have set it since the plan was made.
  await inBatches(plan.changedTags, async (batch) => {
    const subId = { in: batch.map(([id]) => id) };
    await tx.subquestionTags.deleteMany({ where: { splitId, subId, edited: false } });
    const data = batch.map(([id, tags]) => ({ splitId, subId: id, tags }));
    await tx.subquestionTags.createMany({ data, skipDuplicates: true });
  });
}
