import type { ReactNode } from "react";
import { IntervalMark } from "@/components/charts/interval-mark";
import { formatInterval, formatMarks } from "@/components/format/scores";
import { boardPath } from "@/components/paths";
import { Link } from "@/components/ui/link";
import { formatPoints, formatRank } from "@/lib/core/format-figures";
import type { Analysis, PlacedCell } from "@/lib/operations/results/analysis-view";
import { CellTable } from "./cell-table";

function Rank({ run, cell }: { run: Analysis["run"]; cell: PlacedCell }): ReactNode {
  if (cell.rank === null) return null;

  return (
    <Link href={`${boardPath(run, cell)}&board=${cell.board}`} className="link text-xs whitespace-nowrap">
      <span className="max-sm:sr-only">Rank </span>
      {formatRank(cell.rank)} of {cell.entries}
    </Link>
  );
}

export function ScoreGrid({ run, cells }: Pick<Analysis, "run" | "cells">): ReactNode {
  return (
    <CellTable label="Scores by input mode and protocol" cells={cells}>
      {(cell) => (
        <div className="sm:pr-4">
          <div className="flex flex-wrap items-baseline gap-x-2 max-sm:flex-col">
            <span
              className="text-lg font-semibold sm:text-xl"
              title={
                cell.contests ? undefined : `${formatMarks(cell.points)} of ${formatMarks(cell.marks)} marks`
              }
            >
              {formatPoints(cell.score)}
            </span>
            <span className="grow text-xs text-muted">{formatInterval(cell.ci)}</span>
            <Rank run={run} cell={cell} />
          </div>
          <IntervalMark value={cell.score} ci={cell.ci} />
        </div>
      )}
    </CellTable>
  );
}
