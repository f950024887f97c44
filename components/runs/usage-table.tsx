import type { ReactNode } from "react";
import { counted, formatCount, formatDollars, formatLatency } from "@/components/format/quantities";
import { Section } from "@/components/ui/section";
import { Table } from "@/components/ui/table";
import type { RoleUsage } from "@/lib/operations/runs/run-view";

const ROLES = { endpoint: "Model", judge: "Judge", reader: "Reader", retriever: "Retriever" };

const COLUMNS: [heading: string, field: Exclude<keyof RoleUsage, "role">, format: (n: number) => string][] = [
  ["Calls", "calls", formatCount],
  ["Faults", "faults", formatCount],
  ["Tokens in", "input_tokens", formatCount],
  ["Tokens out", "output_tokens", formatCount],
  ["Median latency", "median_latency_ms", formatLatency],
  ["95th percentile", "p95_latency_ms", formatLatency],
  ["Cost", "cost", formatDollars],
];

function whyUnknown({ role, calls, faults, calls_without_usage: silent, cost }: RoleUsage): string[] {
  const name = ROLES[role].toLowerCase();
  if (silent > 0) return [`The ${name} reported no usage for ${counted(silent, "call")}.`];
  return cost === null && calls > faults ? [`The ${name} was called with no prices set.`] : [];
}

export function UsageTable({ usage }: { usage: RoleUsage[] }): ReactNode {
  if (usage.length === 0) return null;
  const reasons = usage.flatMap(whyUnknown);
  return (
    <Section
      title="Tokens, time and cost"
      description="Over all cells. A fault is retried, and never scored."
    >
      <Table label="Usage by role">
        <thead>
          <tr>
            <th scope="col">Role</th>
            {COLUMNS.map(([heading]) => (
              <th key={heading} scope="col" className="numeric">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {usage.map((row) => (
            <tr key={row.role}>
              <th scope="row" className="font-medium">
                {ROLES[row.role]}
              </th>
              {COLUMNS.map(([heading, field, format]) => {
                const value = row[field];
                return (
                  <td key={heading} className="numeric">
                    {value === null ? <span className="text-muted">unknown</span> : format(value)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </Table>
      {reasons.length > 0 && (
        <p className="mt-2 text-xs text-muted">Unknown is not zero. {reasons.join(" ")}</p>
      )}
    </Section>
  );
}
