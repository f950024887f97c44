import type { PackDocument } from "@/lib/packs/pack";
import type { Queryable } from "@/lib/platform/database";

function lacksContent({ text, image }: PackDocument): boolean {
  return text === null && image === null;
}

/** An image whose file the pack leaves out is taken from an earlier version, where it had the same id and title. */
export async function completeDocuments(
  db: Queryable,
  given: PackDocument[],
  history: { id: string }[],
): Promise<PackDocument[]> {
  let documents = given;
  for (const { id: questionSetId } of history) {
    if (!documents.some(lacksContent)) break;
    const rows = await db.document.findMany({ where: { questionSetId, imageHash: { not: null } } });
    const earlier = new Map(rows.map((row) => [row.documentId, row]));
    documents = documents.map((document) => {
      const was = earlier.get(document.id);
      return lacksContent(document) && was?.title === document.title
        ? { ...document, image: was.imageHash }
        : document;
    });
  }
  return documents;
}
