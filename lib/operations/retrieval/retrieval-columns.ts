import type { Row } from "@/lib/core/csv";
import { METRIC_NAMES, SCOPES } from "@/lib/core/retrieval/ranking-metrics";
import type { RetrievalCell } from "@/lib/core/retrieval/retrieval-sums";

/** A cell's further figures, one a column. Retrieval figures are fractions, as in the API. */
export function retrievalColumns({
  micro_f1,
  micro_f1_ci,
  retrieval,
  groups = [],
}: Partial<RetrievalCell>): Row {
  if (micro_f1 === undefined) return {};
  const metrics = SCOPES.flatMap((scope) =>
    METRIC_NAMES.map((name) => [`${scope}_${name}`, retrieval?.[scope]?.[name]]),
  );
  return {
    micro_f1,
    micro_f1_low: micro_f1_ci?.[0],
    micro_f1_high: micro_f1_ci?.[1],
    ...Object.fromEntries(retrieval ? metrics : []),
    ...Object.fromEntries(
      groups.flatMap(({ by, value, score, micro_f1: f1 }) => [
        [`${by}_${value}`, score],
        [`${by}_${value}_micro_f1`, f1],
      ]),
    ),
  };
}

export function retrievalColumnNames(cells: Partial<RetrievalCell>[]): string[] {
  return [...new Set(cells.flatMap((cell) => Object.keys(retrievalColumns(cell))))];
}
