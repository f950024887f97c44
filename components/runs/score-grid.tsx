import type { ReactNode } from "react";
import type { CellView } from "@/lib/operations/runs/run-view";
import { CellTable } from "./cell-table";

export function ScoreGrid({ cells }: { cells: CellView[] }): ReactNode {
  return (
    <CellTable label="Scores by input mode and protocol" cells={cells}>
      {({ score, ci }) => (
        <>
          <span className="text-lg font-semibold">{score.toFixed(1)}</span>{" "}
          {ci && (
            <span className="text-xs text-muted">
              {ci[0].toFixed(1)}–{ci[1].toFixed(1)}
            </span>
          )}
        </>
      )}
    </CellTable>
  );
}
