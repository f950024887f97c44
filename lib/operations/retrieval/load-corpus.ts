import { LRUCache } from "lru-cache";
import type { CorpusDocument, CorpusFrame, DocumentKind } from "@/lib/core/retrieval/corpus";
import { fromJson, type Queryable } from "@/lib/platform/database";
import type { QuestionSet } from "@/lib/platform/generated/client";

/** These check no permission: their callers do. */

const kindsBySet = new LRUCache<string, ReadonlyMap<string, DocumentKind>>({ max: 24 });

export function frameOf({ frame }: Pick<QuestionSet, "frame">): CorpusFrame {
  return fromJson<CorpusFrame>(frame);
}

export async function loadDocumentKinds(
  db: Queryable,
  questionSetId: string,
): Promise<ReadonlyMap<string, DocumentKind>> {
  const known = kindsBySet.get(questionSetId);
  if (known !== undefined) return known;
  const rows = await db.document.findMany({
    where: { questionSetId },
    select: { documentId: true, textHash: true },
  });
  const kinds = new Map(
    rows.map(({ documentId, textHash }) => [documentId, textHash === null ? "image" : "text"] as const),
  );
  kindsBySet.set(questionSetId, kinds);
  return kinds;
}

/** Each text is cut to `textLimit` characters. */
export async function loadDocuments(
  db: Queryable,
  questionSetId: string,
  ids: string[],
  { textLimit, imageTitles }: Pick<CorpusFrame, "textLimit" | "imageTitles">,
): Promise<Map<string, CorpusDocument>> {
  if (ids.length === 0) return new Map();
  const rows = await db.$queryRaw<(CorpusDocument & { id: string })[]>`
    SELECT id, d.title, d."imageHash" AS image,
      (SELECT substr(text, 1, ${textLimit}::int) FROM "Passage" WHERE hash = d."textHash") AS text
    FROM unnest(${ids}::text[]) id, LATERAL
      (SELECT * FROM "Document" WHERE "questionSetId" = ${questionSetId} AND "documentId" = id LIMIT 1) d`;
  return new Map(
    rows.map(({ id, title, text, image }) => [
      id,
      { title: text !== null || imageTitles ? title : "", text, image },
    ]),
  );
}
