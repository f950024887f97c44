import type { ReactNode } from "react";
import { cellLabel } from "@/components/format/labels";
import { formatMarks } from "@/components/format/scores";
import { transcriptPath } from "@/components/paths";
import { MODES } from "@/lib/core/modes";
import { PROTOCOLS } from "@/lib/core/protocols";
import type { ProblemScores as Scores } from "@/lib/operations/results/list-problem-scores";
import { HeatCell } from "./heat-cell";
import { HeatTable } from "./heat-table";

export function ProblemScores({ run, cells, problems }: Scores): ReactNode {
  return (
    <HeatTable label="Points by problem and cell">
      <thead>
        <tr>
          <td colSpan={2} />
          {[...new Set(cells.map(({ mode }) => mode))].map((mode) => (
            <th key={mode} scope="colgroup" colSpan={cells.filter((cell) => cell.mode === mode).length}>
              <div className="border-b border-line-strong pb-1 text-sm font-medium">{MODES[mode].label}</div>
            </th>
          ))}
        </tr>
        <tr className="text-muted">
          <th scope="col" className="pinned">
            Problem
          </th>
          <th scope="col">Marks</th>
          {cells.map((cell) => (
            <th key={cellLabel(cell)} scope="col" style={{ width: `${72 / cells.length}%` }}>
              {PROTOCOLS[cell.protocol].label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {problems.map(({ id, marks, points }) => (
          <tr key={id}>
            <th scope="row" className="pinned">
              <div className="max-w-36 truncate font-mono sm:max-w-64" title={id}>
                {id}
              </div>
            </th>
            <td className="text-muted">{formatMarks(marks)}</td>
            {cells.map((cell, at) => (
              <HeatCell
                key={at}
                href={transcriptPath(run.id, id, cell)}
                label={`${id}, ${cellLabel(cell)}`}
                points={points[at] ?? null}
                marks={marks}
              />
            ))}
          </tr>
        ))}
      </tbody>
    </HeatTable>
  );
}
