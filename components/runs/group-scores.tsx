import type { ReactNode } from "react";
import { IntervalMark } from "@/components/charts/interval-mark";
import { formatInterval, formatMarks } from "@/components/format/scores";
import { Table } from "@/components/ui/table";
import { formatPoints } from "@/lib/core/format-figures";
import type { GroupScoreView } from "@/lib/operations/results/analysis-view";

interface Props {
  /** What the groups are, such as "Topic". */
  heading: string;
  groups: (Pick<GroupScoreView, "problems" | "score" | "ci"> &
    Partial<GroupScoreView> & { label: ReactNode })[];
  /** The cell's score, drawn as a line through every row. */
  overall: number;
}

export function GroupScores({ heading, groups, overall }: Props): ReactNode {
  return (
    <Table
      label={`Scores by ${heading.toLowerCase()}`}
      className="[&_:is(th,td)]:py-1.5 [&_:is(th,td)]:max-sm:px-2"
    >
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          <th scope="col" className="numeric">
            Problems
          </th>
          <th scope="col" className="numeric">
            Score
          </th>
          <th scope="col" className="w-2/5">
            95% interval
          </th>
        </tr>
      </thead>
      <tbody>
        {groups.map(({ label, problems, points = null, marks = 0, score, ci }, at) => (
          <tr key={at}>
            <th scope="row" className="min-w-28 wrap-anywhere">
              {label}
            </th>
            <td className="numeric text-muted">{problems}</td>
            <td
              className="numeric font-semibold"
              title={points === null ? undefined : `${formatMarks(points)} of ${formatMarks(marks)} marks`}
            >
              {formatPoints(score)}
            </td>
            <td>
              <div className="grid items-center gap-x-2 sm:grid-cols-[5.25rem_1fr]">
                <span className="text-xs whitespace-nowrap text-muted">
                  {ci ? formatInterval(ci) : "too few"}
                </span>
                <IntervalMark value={score} ci={ci} reference={overall} quiet={ci === null} />
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
