import { byScore } from "./ranking";

/** Lucene's defaults. */
const K1 = 1.2;
const B = 0.75;

export interface IndexedDocument {
  id: string;
  /** How many words it has, and how often each of those that some query holds occurs. */
  length: number;
  counts: Readonly<Record<string, number>>;
}

/** BM25 (Robertson and Zaragoza 2009), with Lucene's IDF, which is never negative. Gives a function that searches. */
export function bm25(documents: readonly IndexedDocument[]): (terms: readonly string[]) => string[] {
  const meanLength = documents.reduce((sum, { length }) => sum + length, 0) / documents.length;
  const postings = new Map<string, { ids: string[]; weights: number[] }>();
  for (const { id, length, counts } of documents) {
    for (const [term, count] of Object.entries(counts)) {
      const posting = postings.get(term) ?? { ids: [], weights: [] };
      posting.ids.push(id);
      posting.weights.push(count / (count + K1 * (1 - B + (B * length) / meanLength)));
      postings.set(term, posting);
    }
  }

  return (terms) => {
    const scores = new Map<string, number>();
    // In one order, so that the sums round alike however the terms came.
    for (const term of [...new Set(terms)].sort()) {
      const { ids = [], weights = [] } = postings.get(term) ?? {};
      const idf = Math.log(1 + (documents.length - ids.length + 0.5) / (ids.length + 0.5));
      ids.forEach((id, at) => scores.set(id, (scores.get(id) ?? 0) + idf * (weights[at] as number)));
    }
    return byScore(scores);
  };
}
