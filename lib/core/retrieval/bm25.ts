import { byScore } from "./ranking";

/** Lucene's defaults. */
const K1 = 1.2;
const B = 0.75;

export interface IndexedDocument {
  id: string;
  /** How many words it has, and how often each of those that some query holds occurs. */
  length: number;
  counts: ReadonlyMap<string, number>;
}

export interface Bm25 {
  add(document: IndexedDocument): void;
  /** The documents that hold any of the terms, best first. */
  search(terms: readonly string[]): string[];
}

/** BM25 (Robertson and Zaragoza 2009), with Lucene's IDF, which is never negative. */
export function bm25(): Bm25 {
  const documents: Pick<IndexedDocument, "id" | "length">[] = [];
  /** For each term: a document's place, then the term's count in it, and so on. */
  const postings = new Map<string, number[]>();
  let totalLength = 0;

  return {
    add({ id, length, counts }) {
      for (const [term, count] of counts) {
        if (!postings.has(term)) postings.set(term, []);
        postings.get(term)?.push(documents.length, count);
      }
      documents.push({ id, length });
      totalLength += length;
    },
    search(terms) {
      const scores = new Map<string, number>();
      // In one order, so that the sums round alike however the terms came.
      for (const term of [...new Set(terms)].sort()) {
        const posting = postings.get(term) ?? [];
        const holders = posting.length / 2;
        const idf = Math.log(1 + (documents.length - holders + 0.5) / (holders + 0.5));
        for (let at = 0; at < posting.length; at += 2) {
          const { id, length } = documents[posting[at] as number] as IndexedDocument;
          const count = posting[at + 1] as number;
          const saturation = K1 * (1 - B + (B * length * documents.length) / totalLength);
          scores.set(id, (scores.get(id) ?? 0) + (idf * count) / (count + saturation));
        }
      }
      return byScore(scores);
    },
  };
}
