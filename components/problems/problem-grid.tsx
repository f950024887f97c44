import type { ReactNode } from "react";
import { formatMarks } from "@/components/format/scores";
import { problemPath, runPath, transcriptPath } from "@/components/paths";
import { HeatCell } from "@/components/runs/heat-cell";
import { HeatTable } from "@/components/runs/heat-table";
import { Simulated } from "@/components/ui/badge";
import { formatPoints } from "@/lib/core/format-figures";
import type { ProblemGrid as Grid } from "@/lib/operations/problems/get-problem-grid";

/** Column headings stand on end unless there is room for them. */
const UPRIGHT_UP_TO = 8;

export function ProblemGrid({ grid }: { grid: Grid }): ReactNode {
  const { problems, entries } = grid;
  const turned =
    problems.length > UPRIGHT_UP_TO
      ? "mx-auto max-h-40 rotate-180 truncate px-0.5 [writing-mode:vertical-rl]"
      : "py-1";
  return (
    <HeatTable label="Points by model and problem">
      <thead>
        <tr>
          <th scope="col" className="pinned text-muted">
            Model
          </th>
          <th scope="col" className="text-muted">
            Score
          </th>
          {problems.map(({ id }) => (
            <th key={id} scope="col" style={{ width: `${74 / problems.length}%` }}>
              <a
                href={problemPath(grid, id)}
                title={id}
                className={`block font-mono hover:underline ${turned}`}
              >
                {id}
              </a>
            </th>
          ))}
        </tr>
        <tr className="text-muted">
          <th scope="row" className="pinned">
            Marks available
          </th>
          <td />
          {problems.map(({ id, marks }) => (
            <td key={id}>{formatMarks(marks)}</td>
          ))}
        </tr>
      </thead>
      <tbody>
        {entries.map(({ run, name, simulated, score, points }) => (
          <tr key={run}>
            <th scope="row" className="pinned">
              <div className="flex items-center gap-x-2 max-sm:flex-wrap">
                <a
                  href={runPath(run, grid)}
                  title={name}
                  className="max-w-28 truncate font-medium hover:underline sm:max-w-52 sm:text-sm"
                >
                  {name}
                </a>
                {simulated && <Simulated />}
              </div>
            </th>
            <td className="pr-3 text-sm">
              <b className="font-semibold">{formatPoints(score)}</b>
            </td>
            {problems.map(({ id, marks }, at) => (
              <HeatCell
                key={id}
                href={transcriptPath(run, id, grid)}
                label={`${name}, ${id}`}
                points={points[at] ?? null}
                marks={marks}
              />
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot className="[&_.heat]:border-t-4!">
        <tr>
          <th scope="row" className="pinned text-muted">
            Mean of entries
          </th>
          <td />
          {problems.map(({ id, marks, mean_points }) => (
            <HeatCell key={id} label={`Mean, ${id}`} points={mean_points} marks={marks} />
          ))}
        </tr>
      </tfoot>
    </HeatTable>
  );
}
