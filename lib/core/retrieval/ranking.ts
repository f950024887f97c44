import { DOCUMENT_KINDS, type DocumentKind, type DocumentRef } from "./corpus";

/** How many documents a model is sent, and the deepest cut-off of any metric. */
export const TOP = 10;

/** How many a retriever is asked for: the top ten of one kind may lie well below the top ten of all. */
export const RETRIEVAL_DEPTH = 100;

export const RANKING_SOURCES = ["endpoint", "run_file", "baseline"] as const;
export type RankingSource = (typeof RANKING_SOURCES)[number];

/** The kind is null for an id that the corpus does not have. It keeps its place, as a miss. */
export interface RankedDocument {
  id: string;
  kind: DocumentKind | null;
}

export interface Ranking {
  /** Best first: the top ten, and below them what completes the top ten of each kind. */
  documents: RankedDocument[];
  /** Distinct unknown ids, at any depth. */
  unknown: number;
  /** The first of them. */
  firstUnknown: string | null;
}

/** Keeps all of a list of ids that a prompt or a metric can depend on. A repeated id counts at its best place. */
export function toRanking(ids: Iterable<string>, kinds: ReadonlyMap<string, DocumentKind>): Ranking {
  const all = [...new Set(ids)].map((id) => ({ id, kind: kinds.get(id) ?? null }));
  const ofKind = (kind: DocumentKind | null): RankedDocument[] => all.filter((each) => each.kind === kind);
  const kept = new Set([all, ...DOCUMENT_KINDS.map(ofKind)].flatMap((list) => list.slice(0, TOP)));
  const unknown = ofKind(null);
  return {
    documents: all.filter((document) => kept.has(document)),
    unknown: unknown.length,
    firstUnknown: unknown[0]?.id ?? null,
  };
}

/** What the model is sent. Nothing moves up to take the place of an unknown id. */
export function topDocuments(ranking: readonly RankedDocument[]): DocumentRef[] {
  return ranking.slice(0, TOP).flatMap(({ id, kind }) => (kind === null ? [] : { id, kind }));
}

/** As trec_eval orders them: by score, and ties by id descending, compared as bytes. */
export function byScore(scores: ReadonlyMap<string, number>): string[] {
  return [...scores]
    .sort(([a, first], [b, second]) => second - first || Buffer.compare(Buffer.from(b), Buffer.from(a)))
    .map(([id]) => id);
}
