import { z } from "zod";
import type { SubquestionKey } from "@/lib/core/answer-key";
import type { Problem } from "@/lib/core/problem";
import { DOCUMENT_KINDS } from "@/lib/core/retrieval/corpus";
import { PATH_IDS } from "@/lib/core/retrieval/paths";
import type { RankedDocument } from "@/lib/core/retrieval/ranking";
import type { Queryable } from "@/lib/platform/database";
import type { QuestionSet } from "@/lib/platform/generated/client";
import { frameOf, loadDocuments } from "./load-corpus";

const documentSchema = z.object({
  id: z.string(),
  kind: z.enum(DOCUMENT_KINDS).nullable().describe("Null for an id that the corpus does not have"),
  title: z.string(),
  text: z.string().nullable().describe("Cut as for a model"),
  image: z.string().nullable().describe("The hash that /figures/{hash} serves"),
  gold: z.boolean(),
  rank: z.int().nullable().describe("Its place among those sent; null where it has none"),
});
export type DocumentView = z.infer<typeof documentSchema>;

export const questionEvidenceSchema = z.object({
  path: z.enum(PATH_IDS),
  hops: z.int(),
  answer: z.string().nullable().describe("Null until answers are imported"),
  gold: z.array(documentSchema),
  sent: z
    .array(documentSchema)
    .nullable()
    .describe("In a run: the top ten that it retrieved, or its mode's gold documents"),
});
export type QuestionEvidence = z.infer<typeof questionEvidenceSchema>;

/** It shows the answer key and checks no permission: its callers do. Undefined for a problem of another kind. */
export async function questionEvidence(
  db: Queryable,
  questionSet: QuestionSet,
  { reasoning }: Problem,
  key: SubquestionKey | undefined,
  sent?: readonly RankedDocument[],
): Promise<QuestionEvidence | undefined> {
  if (reasoning === undefined) return undefined;
  const gold = key?.gold?.evidence ?? [];
  const ids = [...gold, ...(sent ?? [])].map(({ id }) => id);
  const documents = await loadDocuments(db, questionSet.id, ids, {
    ...frameOf(questionSet),
    imageTitles: true,
  });
  const view = ({ id, kind }: RankedDocument): DocumentView => ({
    id,
    kind,
    ...(documents.get(id) ?? { title: "", text: null, image: null }),
    gold: gold.some((each) => each.id === id),
    rank: (sent ?? []).findIndex((each) => each.id === id) + 1 || null,
  });
  return {
    ...reasoning,
    answer: key?.gold?.answer ?? null,
    gold: gold.map(view),
    sent: sent?.map(view) ?? null,
  };
}
