import { DOCUMENT_KINDS, type DocumentRef } from "./corpus";
import type { RankedDocument } from "./ranking";

export const CUT_OFFS = [1, 5, 10] as const;
export const MEASURES = ["recall", "precision", "hit"] as const;
export const SCOPES = ["all", ...DOCUMENT_KINDS] as const;

export type Scope = (typeof SCOPES)[number];
export type MetricName = `${(typeof MEASURES)[number]}@${(typeof CUT_OFFS)[number]}`;

export const METRIC_NAMES = MEASURES.flatMap((measure) => CUT_OFFS.map((k): MetricName => `${measure}@${k}`));

/** Fractions. */
export type Metrics = Record<MetricName, number>;

export interface RankedQuestion {
  gold: readonly DocumentRef[];
  /** With no id twice. */
  ranking: readonly RankedDocument[];
}

export function byMetric<T>(valueOf: (name: MetricName) => T): Record<MetricName, T> {
  return Object.fromEntries(METRIC_NAMES.map((name) => [name, valueOf(name)])) as Record<MetricName, T>;
}

export function byScope<T>(valueOf: (scope: Scope) => T): Record<Scope, T> {
  return { all: valueOf("all"), text: valueOf("text"), image: valueOf("image") };
}

/** Null where the question has no gold of the scope's kind, which leaves it out of that scope. */
export function questionMetrics({ gold, ranking }: RankedQuestion, scope: Scope): Metrics | null {
  const inScope = ({ kind }: RankedDocument): boolean => scope === "all" || kind === scope;
  const wanted = new Set(gold.filter(inScope).map(({ id }) => id));
  if (wanted.size === 0) return null;
  const ranked = ranking.filter(inScope);
  const entries = CUT_OFFS.flatMap((k) => {
    const found = ranked.slice(0, k).filter(({ id }) => wanted.has(id)).length;
    return [
      [`recall@${k}`, found / wanted.size],
      [`precision@${k}`, found / k],
      [`hit@${k}`, Math.min(found, 1)],
    ];
  });
  return Object.fromEntries(entries) as Metrics;
}

/** Every question counts the same, whatever its number of gold documents. Null where fewer than `least` count. */
export function meanMetrics(questions: readonly (Metrics | null)[], least = 1): Metrics | null {
  const counted = questions.filter((metrics) => metrics !== null);
  if (counted.length < least) return null;
  return byMetric((name) => counted.reduce((sum, metrics) => sum + metrics[name], 0) / counted.length);
}

/** Whether the model was sent every gold document. */
export function isComplete(question: RankedQuestion): boolean {
  return questionMetrics(question, "all")?.["recall@10"] === 1;
}
