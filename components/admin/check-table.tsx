import type { ReactNode } from "react";
import { cellName } from "@/components/format/labels";
import { Badge } from "@/components/ui/badge";
import { Table } from "@/components/ui/table";
import type { PrivateCheck } from "@/lib/operations/moderation/get-private-check";
import { ScoreWithInterval } from "./score-with-interval";

interface Props {
  cells: PrivateCheck["cells"];
  entrySplit: string;
  checkSplit: string;
}

export function CheckTable({ cells, entrySplit, checkSplit }: Props): ReactNode {
  return (
    <>
      <Table label="Scores on both splits" className="max-sm:[&_:is(td,th)]:px-1.5">
        <thead>
          <tr>
            <th>Cell</th>
            <th className="numeric">On {entrySplit}</th>
            <th className="numeric">On {checkSplit}</th>
            <th className="numeric">Difference</th>
          </tr>
        </thead>
        <tbody>
          {cells.map((cell) => (
            <tr key={cellName(cell)}>
              <th scope="row" className="sm:min-w-36">
                {cellName(cell)} {cell.ci !== null && cell.ci[1] < 0 && <Badge tone="bad">Lower</Badge>}
              </th>
              {[cell.entry, cell.check, { score: cell.difference, ci: cell.ci }].map((estimate, at) => (
                <td key={at} className="numeric">
                  <ScoreWithInterval {...estimate} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <p className="text-xs text-muted">
        With 95% intervals, a cell at a time. The splits hold different problems, so compare with other
        entries’ checks before you read a drop as cheating.
      </p>
    </>
  );
}
