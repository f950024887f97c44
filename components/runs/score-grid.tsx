import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import type { Analysis, PlacedCell } from "@/lib/operations/results/analysis-view";
import { CellTable } from "./cell-table";
import { formatInterval, formatMarks, formatScore } from "./format-figures";
import { IntervalMark } from "./interval-mark";
import { boardPath } from "./paths";

function Rank({ run, cell }: { run: Analysis["run"]; cell: PlacedCell }): ReactNode {
  if (cell.rank === null) return null;
  const [best, worst] = cell.rank;
  return (
    <Link href={`${boardPath(run, cell)}&board=${cell.board}`} className="link text-xs whitespace-nowrap">
      <span className="max-sm:sr-only">Rank </span>
      {best === worst ? best : `${best}–${worst}`} of {cell.entries}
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
              {formatScore(cell.score)}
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
