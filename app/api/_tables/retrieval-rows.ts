import type { Row } from "@/lib/core/csv";
import { METRIC_NAMES, SCOPES } from "@/lib/core/retrieval/ranking-metrics";
import type { RetrievalCell } from "@/lib/core/retrieval/retrieval-sums";
import type { CellView } from "@/lib/operations/runs/run-view";
import { bounds } from "./table-of";

function figureRows({ micro_f1, micro_f1_ci, retrieval, retrieval_ci }: Partial<RetrievalCell>): Row[] {
  return [
    { measure: "micro_f1", value: micro_f1, ...bounds(micro_f1_ci ?? null) },
    ...SCOPES.filter((scope) => retrieval?.[scope]).flatMap((scope) =>
      METRIC_NAMES.map((name) => ({
        measure: `${scope}_${name}`,
        value: retrieval?.[scope]?.[name],
        ...bounds(retrieval_ci?.[scope]?.[name] ?? null),
      })),
    ),
  ];
}

/** A retrieval run's further figures, one a row. A group is named like `path:image_set`. */
export function retrievalRows(cells: CellView[]): Row[] {
  return cells.flatMap(({ mode, protocol, groups, ...cell }) => {
    if (groups === undefined) return [];
    const grouped = groups.flatMap((group) =>
      [{ measure: "exact_match", value: group.score, ...bounds(group.ci) }, ...figureRows(group)].map(
        (row) => ({ ...row, group: `${group.by}:${group.value}`, problems: group.questions }),
      ),
    );
    return [...figureRows(cell), ...grouped].map((row) => ({ ...row, mode, protocol }));
  });
}
