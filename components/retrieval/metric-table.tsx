import type { ReactNode } from "react";
import { Table } from "@/components/ui/table";
import { CUT_OFFS, MEASURES, METRIC_NAMES, SCOPES } from "@/lib/core/retrieval/ranking-metrics";
import type { RetrievalCell } from "@/lib/core/retrieval/retrieval-sums";
import { formatShare, SCOPE_LABELS } from "./words";

export function MetricTable({
  retrieval,
  retrieval_ci: intervals,
}: Pick<RetrievalCell, "retrieval" | "retrieval_ci">): ReactNode {
  return (
    <Table label="Retrieval figures" className="[&_tbody_:is(td,th)]:py-1.5">
      <thead>
        <tr>
          <th scope="col">Gold evidence</th>
          {MEASURES.flatMap((measure) =>
            CUT_OFFS.map((k) => (
              <th key={measure + k} scope="col" className={`numeric capitalize ${k === 1 ? "border-l" : ""}`}>
                {measure}@{k}
              </th>
            )),
          )}
        </tr>
      </thead>
      <tbody>
        {SCOPES.filter((scope) => retrieval?.[scope]).map((scope) => (
          <tr key={scope}>
            <th scope="row" className="whitespace-nowrap">
              {SCOPE_LABELS[scope]}
            </th>
            {METRIC_NAMES.map((name) => (
              <td key={name} className={`numeric ${name.endsWith("@1") ? "border-l" : ""}`}>
                <span className="font-medium">{formatShare(retrieval?.[scope]?.[name])}</span>{" "}
                <span className="block text-[0.6875rem]/3 text-muted">
                  {intervals?.[scope]?.[name].map(formatShare).join("–")}
                </span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
