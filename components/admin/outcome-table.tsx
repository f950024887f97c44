import type { ReactNode } from "react";
import { cellName } from "@/components/format/labels";
import { formatCount } from "@/components/format/quantities";
import { classNames } from "@/components/ui/class-names";
import { Table } from "@/components/ui/table";
import { sameCell } from "@/lib/core/cell";
import { OUTCOMES } from "@/lib/core/outcome";
import type { Review } from "@/lib/operations/moderation/get-review";
import { ScoreWithInterval } from "./score-with-interval";

export function OutcomeTable({ review: { outcomes, run } }: { review: Review }): ReactNode {
  return (
    <Table label="Scores and outcomes">
      <thead>
        <tr>
          <th>Cell</th>
          {run.cells.length > 0 && <th className="numeric">Score, 95% interval</th>}
          {OUTCOMES.map((outcome) => (
            <th key={outcome} className="numeric first-letter:uppercase">
              {outcome.replace("_", " ")}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {outcomes.map((cell) => {
          const scored = run.cells.find((other) => sameCell(other, cell));
          return (
            <tr key={cellName(cell)} className={classNames(cell.mostly_blank && "bg-bad-soft")}>
              <th scope="row" className="min-w-36">
                {cellName(cell)}
              </th>
              {scored && (
                <td className="numeric">
                  <ScoreWithInterval {...scored} />
                </td>
              )}
              {OUTCOMES.map((outcome) => (
                <td
                  key={outcome}
                  className={classNames("numeric", cell.counts[outcome] === 0 && "text-muted")}
                >
                  {formatCount(cell.counts[outcome])}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}
