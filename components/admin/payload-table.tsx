import type { ReactNode } from "react";
import { cellName } from "@/components/format/labels";
import { formatCount } from "@/components/format/quantities";
import { Badge } from "@/components/ui/badge";
import { classNames } from "@/components/ui/class-names";
import { Table } from "@/components/ui/table";
import type { PayloadAudit } from "@/lib/operations/moderation/payload-audit";

const COLUMNS = [
  ["images", "Images"],
  ["gold_results", "Gold results"],
  ["requests", "Requests"],
  ["faults", "Faults"],
] as const;

function Counts({ sent }: { sent: PayloadAudit["total"] }): ReactNode {
  return COLUMNS.map(([key]) => (
    <td key={key} className={classNames("numeric", sent[key] === 0 && "text-muted")}>
      {formatCount(sent[key])}
    </td>
  ));
}

export function PayloadTable({ payload }: { payload: PayloadAudit }): ReactNode {
  return (
    <Table label="Payload audit">
      <thead>
        <tr>
          <th>Cell</th>
          {COLUMNS.map(([key, label]) => (
            <th key={key} className="numeric">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {payload.cells.map((cell) => (
          <tr key={cellName(cell)}>
            <th scope="row" className="min-w-36">
              {cellName(cell)} {cell.breach && <Badge tone="bad">Not allowed</Badge>}
            </th>
            <Counts sent={cell} />
          </tr>
        ))}
      </tbody>
      <tfoot className="border-t border-line-strong">
        <tr>
          <th scope="row">In all, shared requests once</th>
          <Counts sent={payload.total} />
        </tr>
      </tfoot>
    </Table>
  );
}
