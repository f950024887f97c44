import type { SubquestionKey } from "@/lib/core/answer-key";
import type { ModeId } from "@/lib/core/cell";
import type { Turn } from "@/lib/core/engine/plan";
import type { CorpusDocument } from "@/lib/core/retrieval/corpus";
import { documentIdsOf } from "@/lib/core/retrieval/evidence";
import { TOP } from "@/lib/core/retrieval/ranking";
import type { StoredRun } from "@/lib/operations/runs/find-run";
import type { Queryable } from "@/lib/platform/database";
import { frameOf, loadDocuments } from "./load-corpus";
import { questionEvidence, type QuestionEvidence } from "./question-evidence";
import { loadRankings } from "./stored-rankings";

/** For a transcript: a turn's documents as they were sent, and beside the gold evidence. Its callers check permission. */
export async function turnEvidence(
  db: Queryable,
  run: StoredRun,
  mode: ModeId,
  turn: Turn | undefined,
  answerKey: ReadonlyMap<string, SubquestionKey>,
): Promise<{ documents: Map<string, CorpusDocument>; evidence?: QuestionEvidence }> {
  if (turn?.problem.reasoning === undefined) return { documents: new Map() };
  const { problem, pieces } = turn;
  const ranking =
    mode === "retrieved" ? (await loadRankings(db, run.id, problem.id)).get(problem.id) : undefined;
  const sent = ranking?.documents.slice(0, TOP) ?? pieces.filter((piece) => piece.type === "document");
  return {
    documents: await loadDocuments(db, run.questionSetId, documentIdsOf(pieces), frameOf(run.questionSet)),
    evidence: await questionEvidence(db, run.questionSet, problem, answerKey.get(problem.id), sent),
  };
}
