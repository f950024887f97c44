import { LRUCache } from "lru-cache";
import type { AnswerKey, SubquestionKey } from "@/lib/core/answer-key";
import type { Problem } from "@/lib/core/problem";
import { fromJson, type Queryable } from "@/lib/platform/database";

/** Versions are immutable, so a process may keep them. These check no permission: their callers do. */
const problemSets = new LRUCache<string, Problem[]>({ max: 24 });
const answerKeys = new LRUCache<string, ReadonlyMap<string, SubquestionKey>>({ max: 24 });

export async function loadProblems(db: Queryable, questionSetId: string): Promise<Problem[]> {
  const known = problemSets.get(questionSetId);
  if (known !== undefined) return known;
  const rows = await db.problem.findMany({
    where: { questionSetId },
    orderBy: { position: "asc" },
    select: { content: true },
  });
  const problems = rows.map(({ content }) => fromJson<Problem>(content));
  problemSets.set(questionSetId, problems);
  return problems;
}

/** By subquestion id. */
export async function loadAnswerKey(
  db: Queryable,
  answerKeyId: string,
): Promise<ReadonlyMap<string, SubquestionKey>> {
  const known = answerKeys.get(answerKeyId);
  if (known !== undefined) return known;
  const { content } = await db.answerKey.findUniqueOrThrow({
    where: { id: answerKeyId },
    select: { content: true },
  });
  const key = new Map(fromJson<AnswerKey>(content).map((entry) => [entry.subId, entry]));
  answerKeys.set(answerKeyId, key);
  return key;
}
