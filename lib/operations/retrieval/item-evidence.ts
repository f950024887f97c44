import { required } from "@/lib/core/required";
import type { ItemEvidence } from "@/lib/core/retrieval/sum-retrieval";
import { loadAnswerKey } from "@/lib/operations/benchmarks/load-questions";
import type { StoredRun } from "@/lib/operations/runs/find-run";
import type { Queryable } from "@/lib/platform/database";
import { loadRankings } from "./stored-rankings";

/** Under the run's grading, so that a regrade with corrected gold evidence corrects the retrieval figures too. */
export async function itemEvidence(
  db: Queryable,
  run: StoredRun,
): Promise<(item: { subId: string; mode: string }) => ItemEvidence | undefined> {
  if (run.evidenceKeyId === null) return () => undefined;
  const answerKey = await loadAnswerKey(db, run.grading.answerKeyId);
  const rankings = await loadRankings(db, run.id);
  return ({ subId, mode }) => {
    const { rubric, gold } = required(answerKey.get(subId), "answer key of a question");
    return {
      goldAtoms: rubric.length,
      gold: required(gold, "gold evidence").evidence,
      ranking: mode === "retrieved" ? required(rankings.get(subId), "ranking").documents : null,
    };
  };
}
