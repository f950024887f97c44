import { LRUCache } from "lru-cache";
import { notFound } from "@/lib/core/argus-error";
import type { Context } from "@/lib/operations/context";
import { isMaintainer } from "@/lib/operations/permissions";
import type { Queryable } from "@/lib/platform/database";

export interface FigureFile {
  hash: string;
  mediaType: string;
  bytes: Uint8Array<ArrayBuffer>;
  /** A public split holds it, so that a shared cache may keep it. */
  public: boolean;
}

/** By the id of a version of questions or of an answer key, which never changes. */
const imagesByVersion = new LRUCache<string, Set<string>>({ max: 256 });

async function imagesOf(db: Queryable, versionId: string): Promise<Set<string>> {
  const known = imagesByVersion.get(versionId);
  if (known !== undefined) return known;
  const rows = await db.$queryRaw<{ hash: string | null }[]>`
    SELECT jsonb_path_query(content, 'lax $.**.image') #>> '{}' AS hash FROM (
      SELECT content FROM "Problem" WHERE "questionSetId" = ${versionId}
      UNION ALL SELECT content FROM "AnswerKey" WHERE id = ${versionId}) version
    UNION SELECT "imageHash" FROM "Document" WHERE "questionSetId" = ${versionId}`;
  const hashes = new Set(rows.flatMap(({ hash }) => hash ?? []));
  imagesByVersion.set(versionId, hashes);
  return hashes;
}

/** A version that was replaced before anything ran on it is on no page, and may have been imported by mistake. */
async function isPublic(db: Queryable, hash: string): Promise<boolean> {
  const current = { currentOf: { isNot: null } };
  const versions = await db.questionSet.findMany({
    where: { split: { visibility: "public" }, OR: [current, { runs: { some: {} } }] },
    select: {
      id: true,
      answerKeys: { where: { OR: [current, { gradings: { some: {} } }] }, select: { id: true } },
    },
  });
  for (const { id } of versions.flatMap((questions) => [questions, ...questions.answerKeys])) {
    if ((await imagesOf(db, id)).has(hash)) return true;
  }
  return false;
}

/** Knowing a hash is not enough: anybody may see what a public split holds, and only maintainers the rest. */
export async function getFigure({ db, actor }: Context, hash: string): Promise<FigureFile> {
  if (!/^[0-9a-f]{64}$/.test(hash)) throw notFound("figure");
  const open = await isPublic(db, hash);
  const image = open || isMaintainer(actor) ? await db.image.findUnique({ where: { hash } }) : null;
  if (image === null) throw notFound("figure");
  return { hash, mediaType: image.mediaType, bytes: image.bytes, public: open };
}
