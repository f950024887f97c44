import type { ReactNode } from "react";
import { counted } from "@/components/format/quantities";
import { Simulated } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { ExposureRow } from "@/lib/operations/moderation/exposure-rows";

const KINDS: Record<ExposureRow["kind"], string> = {
  gold_result: "Gold results",
  private_question: "Private questions",
};

export function ExposureTable({ rows }: { rows: ExposureRow[] }): ReactNode {
  return (
    <Table label="Exposure ledger" className="[&_tbody_:is(td,th)]:align-top">
      <thead>
        <tr>
          <th>Run and organisation</th>
          <th>What was sent</th>
          <th>Host and model</th>
          <th className="numeric">First sent</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.run}>
            <th scope="row" className="min-w-40">
              <Link href={`/admin/runs/${row.run}`}>{row.name}</Link> {row.simulated && <Simulated />}
              <div className="text-xs text-muted">{row.organization}</div>
            </th>
            <td className="min-w-44">
              <details>
                <summary>
                  {KINDS[row.kind]} of {counted(row.problem_ids.length, "problem")}
                </summary>
                <p className="my-1 max-w-md font-mono text-xs">{row.problem_ids.join(", ")}</p>
              </details>
              <div className="text-xs text-muted">
                {row.benchmark}, {row.split}, version {row.questions_version}
              </div>
            </td>
            <td className="min-w-36 font-mono text-xs leading-5 wrap-anywhere">
              {row.host}
              <div className="text-muted">{row.model}</div>
            </td>
            <td className="numeric text-muted">
              <Time value={row.first_at} withTime />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
