import { setImmediate as yieldToOthers } from "node:timers/promises";
import { bm25, type IndexedDocument } from "@/lib/core/retrieval/bm25";
import { toRanking, type Ranking } from "@/lib/core/retrieval/ranking";
import { loadProblems } from "@/lib/operations/benchmarks/load-questions";
import { fromJson, toJson, type Queryable } from "@/lib/platform/database";
import { loadDocumentKinds } from "./load-corpus";

type Rankings = [subId: string, ranking: Ranking][];

/** Short statements, since the embedded database serves one at a time. */
const DOCUMENTS_AT_ONCE = 40;
/** About as far as a tsvector counts: its positions end at 16,383 words. */
const INDEXED_CHARACTERS = 100_000;

async function termsOf(db: Queryable, queries: string[]): Promise<string[][]> {
  const rows = await db.$queryRaw<{ terms: string[] }[]>`
    SELECT tsvector_to_array(to_tsvector('english', left(query, ${INDEXED_CHARACTERS}::int))) AS terms
    FROM unnest(${queries}::text[]) WITH ORDINALITY AS q(query, n) ORDER BY n`;
  return rows.map(({ terms }) => terms);
}

/** A title counts with its text, and is all that an image has. Postgres reads "Old_mill.jpg" as one word. */
async function index(
  db: Queryable,
  questionSetId: string,
  ids: string[],
  wanted: Set<string>,
): Promise<IndexedDocument[]> {
  const rows = await db.$queryRaw<{ id: string; counts: Record<string, number> | null }[]>`
    SELECT id, (SELECT json_object_agg(lexeme, cardinality(positions)) FROM unnest(to_tsvector('english',
      translate(d.title, '_./', '   ') || ' ' ||
      coalesce((SELECT left(text, ${INDEXED_CHARACTERS}::int) FROM "Passage" WHERE hash = d."textHash"), '')))) AS counts
    FROM unnest(${ids}::text[]) id, LATERAL
      (SELECT * FROM "Document" WHERE "questionSetId" = ${questionSetId} AND "documentId" = id LIMIT 1) d`;
  return rows.map(({ id, counts }) => {
    const all = Object.entries(counts ?? {});
    const length = all.reduce((sum, [, count]) => sum + count, 0);
    return { id, length, counts: new Map(all.filter(([term]) => wanted.has(term))) };
  });
}

/** Postgres's full-text search finds and stems the words. Its own ts_rank ignores how rare a word is, so BM25 ranks. */
async function rankAll(db: Queryable, questionSetId: string): Promise<Rankings> {
  const questions = (await loadProblems(db, questionSetId)).flatMap(({ subquestions }) => subquestions);
  const terms = await termsOf(
    db,
    questions.map(({ text }) => text),
  );
  const wanted = new Set(terms.flat());
  const kinds = await loadDocumentKinds(db, questionSetId);
  const ids = [...kinds.keys()];
  const corpus = bm25();
  for (let at = 0; at < ids.length; at += DOCUMENTS_AT_ONCE) {
    (await index(db, questionSetId, ids.slice(at, at + DOCUMENTS_AT_ONCE), wanted)).forEach(corpus.add);
  }
  const rankings: Rankings = [];
  for (const [at, { id }] of questions.entries()) {
    rankings.push([id, toRanking(corpus.search(terms[at] ?? []), kinds)]);
    await yieldToOthers();
  }
  return rankings;
}

async function loadOrRank(db: Queryable, questionSetId: string): Promise<Rankings> {
  const where = { questionSetId };
  if ((await db.baseline.count({ where })) === 0) {
    const rankings = toJson(await rankAll(db, questionSetId));
    await db.baseline.createMany({ data: [{ questionSetId, rankings }], skipDuplicates: true });
  }
  return fromJson<Rankings>((await db.baseline.findUniqueOrThrow({ where })).rankings);
}

const underWay = new Map<string, Promise<Rankings>>();

/** It reads the questions and the corpus, and never the answer key. Call it outside any transaction. */
export function baselineRankings(db: Queryable, questionSetId: string): Promise<Rankings> {
  const rankings =
    underWay.get(questionSetId) ??
    loadOrRank(db, questionSetId).finally(() => underWay.delete(questionSetId));
  underWay.set(questionSetId, rankings);
  return rankings;
}
