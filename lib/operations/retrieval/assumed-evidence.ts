import type { DocumentRef } from "@/lib/core/retrieval/corpus";
import type { Evidence } from "@/lib/core/retrieval/evidence";
import { TOP } from "@/lib/core/retrieval/ranking";
import type { RunRequest } from "@/lib/operations/runs/run-request";
import type { Queryable } from "@/lib/platform/database";
import { frameOf } from "./load-corpus";
import { loadGoldEvidence } from "./stored-rankings";

/**
 * For an estimate: every question gets ten documents, of the two kinds as the corpus mixes them. A run file is not
 * used, since the count of distinct requests would then tell a vendor which of its rankings equal the gold evidence.
 */
export async function assumedEvidence(
  db: Queryable,
  { benchmark, questionSet, answerKeyId }: RunRequest,
): Promise<Evidence | undefined> {
  if (benchmark.kind !== "retrieval") return undefined;
  const { texts, images } = frameOf(questionSet);
  const top = Array.from({ length: TOP }, (_, at): DocumentRef => ({
    id: "",
    kind: at < (TOP * texts) / (texts + images) ? "text" : "image",
  }));
  const gold = await loadGoldEvidence(db, answerKeyId);
  return { gold, retrieved: new Map([...gold.keys()].map((id) => [id, top])) };
}
