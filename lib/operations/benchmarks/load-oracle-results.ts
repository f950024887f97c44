import { oracleResult } from "@/lib/core/oracle-result";
import { required } from "@/lib/core/required";
import type { Queryable } from "@/lib/platform/database";
import { loadAnswerKey, loadProblems } from "./load-questions";

/** The correct result of every subquestion but a problem's last. A maintainer's wording comes first. */
export async function loadOracleResults(
  db: Queryable,
  questionSetId: string,
  answerKeyId: string,
): Promise<{ results: [subId: string, result: string][]; missing: number }> {
  const problems = await loadProblems(db, questionSetId);
  const key = await loadAnswerKey(db, answerKeyId);
  const rows = await db.writtenOracleResult.findMany({ where: { questionSetId } });
  const written = new Map(rows.map(({ subId, text }) => [subId, text]));
  const needed = problems.flatMap(({ subquestions }) => subquestions.slice(0, -1));
  const results = needed.flatMap(({ id }): [string, string][] => {
    const result = written.get(id) ?? oracleResult(required(key.get(id), "answer key of a subquestion")).text;
    return result === null ? [] : [[id, result]];
  });
  return { results, missing: needed.length - results.length };
}
