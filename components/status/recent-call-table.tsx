import type { ReactNode } from "react";
import { formatCount, formatLatency } from "@/components/format/quantities";
import { Simulated } from "@/components/ui/badge";
import { EmptyState } from "@/components/ui/empty-state";
import { Section } from "@/components/ui/section";
import { Table } from "@/components/ui/table";
import type { RecentCalls } from "@/lib/operations/status/status-view";
import { Headings } from "./headings";

const ROLES: Record<string, string> = {
  endpoint: "Models",
  judge: "Judges",
  reader: "Readers",
  retriever: "Retrievers",
};

function CallRow({ row }: { row: RecentCalls }): ReactNode {
  const faults = Object.entries(row.faults).sort(([, a], [, b]) => b - a);
  return (
    <tr>
      <th scope="row" className="font-normal">
        <span className="mr-2 font-medium">{ROLES[row.role] ?? row.role}</span>
        {row.simulated && <Simulated />}
        <p className="text-xs text-muted">
          {faults.length === 0
            ? "No faults"
            : `Faults: ${faults.map(([kind, count]) => `${formatCount(count)} ${kind.replaceAll("_", " ")}`).join(", ")}`}
        </p>
      </th>
      <td className="numeric">{formatCount(row.calls)}</td>
      {[row.median_latency_ms, row.p95_latency_ms].map((ms, at) => (
        <td key={at} className="numeric">
          {ms === null ? "–" : formatLatency(ms)}
        </td>
      ))}
    </tr>
  );
}

export function RecentCallTable({ calls }: { calls: RecentCalls[] }): ReactNode {
  return (
    <Section title="Calls in the last 15 minutes" description="Times are those of the calls that succeeded.">
      {calls.length === 0 ? (
        <EmptyState title="No calls">They show here while a run is under way.</EmptyState>
      ) : (
        <Table label="Recent calls">
          <Headings name="To" figures={["Calls", "Median", "95% within"]} />
          <tbody>
            {calls.map((row) => (
              <CallRow key={`${row.role} ${row.simulated}`} row={row} />
            ))}
          </tbody>
        </Table>
      )}
    </Section>
  );
}
